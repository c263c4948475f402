"""Lines that give a number for each player."""

from collections.abc import Sequence
from itertools import pairwise

from tutor.formats.faults import given_twice, unclear
from tutor.formats.sheet import Player, ScoreLine, Sheet
from tutor.formats.tokens import Token, figures_in, of_kind, players_in
from tutor.formats.vocabulary import TokenKind
from tutor.game.cards import JACK
from tutor.game.scoring import parse_scores
from tutor.game.seats import LEARNER, SEATS

MINUS = ("-", "−", "–")
JOINERS = ("-", "–")
NOBODY = ("#1", "#2", "#3", "#4")
"""The players of four numbers that name none."""


def read_scores(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """As in "Totals before: N 12, E 40". A lone pair carries on an unfinished line above it."""
    ends = (at for at, pair in enumerate(pairwise(tokens), 1) if _ends_label(*pair))
    label = tokens[: next(ends, 0)]
    numbers = _numbers(tokens[len(label) :], sheet.header.owners or sheet.clockwise or NOBODY)
    above = sheet.score_lines[-1].numbers if sheet.score_lines else None
    if above is not None and tokens[0].player and len(numbers) == 1 and numbers.keys() - above:
        above |= numbers
        return
    when = next(
        (kind for kind in (TokenKind.BEFORE, TokenKind.AFTER) if of_kind(tokens, kind)), None
    )
    if when is TokenKind.AFTER and any(token.number or token.value == "last" for token in label):
        when = None  # "After round 3" may well be before this one.
    if not sheet.tricks and any(token.word.lower() == "now" for token in label):
        when = None  # Above the tricks, "now" is before them.
    is_result = any(token.kind is TokenKind.WINS or token.value == "Result" for token in tokens)
    sheet.score_lines.append(ScoreLine(line, tokens[0].word.lower(), when, is_result, numbers))


def _ends_label(token: Token, following: Token) -> bool:
    return ":" in token.after and (following.number is None or not token.player)


def _numbers(tokens: list[Token], columns: Sequence[Player]) -> dict[Player, int]:
    """Each number with the player beside it, or with its column's."""
    parts = [t for t in tokens if t.player or t.word.isdecimal() or t.kind is TokenKind.CARD]
    parts = [part for part in parts if part.value != JACK]  # as in "W 7 (J♦)"
    figures, players = figures_in(parts), players_in(parts)
    unpaired = [other for one, other in pairwise(parts) if bool(one.player) == bool(other.player)]
    players_first = len(figures) == len(SEATS) and parts[len(SEATS) :] == figures
    if len(figures) == len(parts) == len(columns):
        players = list(columns)
    elif (unpaired and not players_first) or not 2 * len(figures) == 2 * len(players) == len(parts):
        raise unclear((unpaired or parts[-1:])[0].word, "N=12 E=40 S=3 W=23")
    # In "N-12 E-40 S-3 W--7" the first dash of each only joins.
    is_joined = [figure.gap.startswith(JOINERS) for figure in figures] == [True] * len(SEATS)
    numbers: dict[Player, int] = {}
    for player, figure in zip(players, figures, strict=True):
        if player in numbers:
            raise given_twice(player)
        is_negative = figure.gap[is_joined:].endswith(MINUS)
        numbers[player] = int(figure.word) * (-1 if is_negative else 1)
        parse_scores({player if player in SEATS else LEARNER: numbers[player]})
    return numbers
