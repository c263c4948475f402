"""Where each layer and each feature has its rows in the net's weights."""

from math import prod

from tutor.advisor.kernel.machine import WIDTH

# A decision is described by a list of rows: first the table's, then CARD_ROWS for each card. The
# last of the table's places holds how many of them are in use.
MOST_TABLE_ROWS, CARD_ROWS = 40, 11
TABLE_ROW_COUNT = MOST_TABLE_ROWS - 1

_sizes: list[int] = []


def _block(*choices: int) -> int:
    """Reserve a row for each combination of choices, and give the first."""
    _sizes.append(prod(choices))
    return sum(_sizes[:-1])


MIX, HEAD, HEAD_BIAS, OUTPUT = _block(WIDTH), _block(WIDTH), _block(1), _block(1)
SUIT_SHAPE = _block(4, 8, 12)
SUIT_BOTTOM = _block(4, 25, 5)
SUIT_TOP = _block(4, 16, 4)
SUIT_VOIDS = _block(4, 8, 3)
SUIT_PASSED = _block(4, 4, 4)
SUIT_SHORT = _block(4, 8, 3, 3)
QUEEN_SUSPECTS = _block(8, 8, 4)
GUARDS = _block(7, 6, 3, 3)
SPADES_OUT = _block(7, 11)
MOON_POINTS = _block(6, 14, 2)
MOON_TRICKS = _block(4, 8, 4)
MOON_STYLE = _block(3, 6)
LOSERS = _block(6, 13)
EXITS = _block(7, 6)
PICKS = _block(4, 3, 2)
PROGRESS = _block(13, 4)
DIRECTION = _block(4, 4)
UNBROKEN = _block(2, 2)
STAKE = _block(3, 4, 4, 2)
BEATERS = _block(3, 5, 5, 3)
MOON_RACE = _block(6, 3, 3, 3)
CARD_SHAPE = _block(4, 4, 6, 11)
CARD_BOTTOM = _block(4, 4, 25)
CARD_TOP = _block(4, 4, 16)
CARD_HEIGHT = _block(24, 6, 6)
CARD_RANK = _block(4, 13, 13)
CARD_PLACE = _block(24, 4, 4)
CARD_QUEEN = _block(6, 5, 7, 5)
CARD_BEHIND = _block(24, 4, 3, 2)
CARD_MOON = _block(24, 6, 3)
CARD_NEIGHBOURS = _block(24, 4, 4)
CARD_DANGER = _block(24, 4, 3, 4)
ROW_COUNT = sum(_sizes)
