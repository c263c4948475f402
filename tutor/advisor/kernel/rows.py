"""Where each layer and each feature has its rows in the net's weights."""

from math import prod

from tutor.advisor.kernel.machine import WIDTH

# A decision is described by a list of rows: first the table's, then CARD_ROWS for each card. The
# last two of the table's places hold how many of them, and of each card's, are in use.
MOST_TABLE_ROWS, CARD_ROWS, JACK_ROWS = 48, 14, 2
TABLE_ROW_COUNT, CARD_ROW_COUNT = MOST_TABLE_ROWS - 1, MOST_TABLE_ROWS - 2
SUIT_KINDS, EFFECTS, FAMILIES, SCORERS = 5, 6, 4, 6

BLOCKS: list[tuple[int, ...]] = []


def _block(*choices: int) -> int:
    """Reserve a row for each combination of choices, and give the first."""
    BLOCKS.append(choices)
    return sum(map(prod, BLOCKS[:-1]))


MIX, GATE, HEAD = _block(WIDTH), _block(WIDTH), _block(WIDTH)
HEAD_BIAS, OUTPUT = _block(1), _block(1)
SUIT_SHAPE = _block(SUIT_KINDS, 8, 12)
SUIT_BOTTOM = _block(SUIT_KINDS, 5, 5, 5, 3)
SUIT_TOP = _block(SUIT_KINDS, 4, 4, 4, 3)
SUIT_VOIDS = _block(SUIT_KINDS, 8, 3)
SUIT_PASSED = _block(SUIT_KINDS, 4, 4)
SUIT_SHORT = _block(SUIT_KINDS, 8, 3, 3)
QUEEN_SUSPECTS = _block(8, 8, 4)
GUARDS = _block(5, 6, 3, 3)
SPADES_OUT = _block(5, 11)
MOON_POINTS = _block(SCORERS, 14, 2)
MOON_TRICKS = _block(4, 8, 4)
MOON_STYLE = _block(3, SCORERS)
LOSERS = _block(SCORERS, 13)
EXITS = _block(7, 6)
PICKS = _block(4, 3, 2)
PROGRESS = _block(13, 4)
DIRECTION = _block(4, 4)
RECEIVED = _block(3, 4, 3, 3)
UNBROKEN = _block(2, 2, 2)
OPEN_FIRST_TRICK = _block(5)
STAKE = _block(3, SUIT_KINDS, 4, 2)
BEATERS = _block(3, 5, 5, 3)
MOON_RACE = _block(SCORERS, 3, 3, 3)
JACK_HOLDING = _block(6, 4, 4, 5)
JACK_OUT = _block(6, 10, 3)
JACK_TIME = _block(6, 7, 4)
JACK_TRICK = _block(6, 3, 4)
CARD_SHAPE = _block(FAMILIES, SUIT_KINDS, 6, 11)
CARD_BOTTOM = _block(FAMILIES, SUIT_KINDS, 5, 5, 3)
CARD_TOP = _block(FAMILIES, SUIT_KINDS, 4, 4, 2)
CARD_HEIGHT = _block(EFFECTS, SUIT_KINDS, 6, 6)
CARD_RANK = _block(SUIT_KINDS, 13, 13)
CARD_PLACE = _block(EFFECTS, SUIT_KINDS, 4, 4)
CARD_QUEEN = _block(EFFECTS, 5, 7, 5)
CARD_BEHIND = _block(EFFECTS, SUIT_KINDS, 4, 3, 2)
CARD_MOON = _block(EFFECTS, SUIT_KINDS, SCORERS, 3)
CARD_NEIGHBOURS = _block(EFFECTS, SUIT_KINDS, 4, 4)
CARD_DANGER = _block(EFFECTS, SUIT_KINDS, 4, 3, 4)
CARD_EXITS = _block(EFFECTS, 4, 4, 3)
CARD_JACK = _block(EFFECTS, 4, 6, 4)
CARD_JACK_RACE = _block(EFFECTS, 4, 4, 4, 3)
ROW_COUNT = sum(map(prod, BLOCKS))
