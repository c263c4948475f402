"""The headings of a table of tricks."""

from collections.abc import Sequence

from tutor.formats.sheet import Header, Player
from tutor.formats.tokens import Token, of_kind, players_in
from tutor.formats.vocabulary import COUNTS, VERBS, TokenKind

HEADINGS = {kind: kind for kind in VERBS + COUNTS} | {
    TokenKind.NONE: TokenKind.TRICK,  # "No."
    TokenKind.SCORES: TokenKind.POINTS,
    TokenKind.REMARK: TokenKind.REMARK,
}
SECOND_CARD = ("second", "2nd")


def four_players(tokens: Sequence[Token]) -> tuple[Player, ...]:
    """Empty unless the tokens name four. "Ann Bob" is one player or two, as needed."""
    players = players_in(tokens)
    if len(players) < 4:
        players = " ".join(players).split()
    return tuple(players) if len(players) == len(set(players)) == 4 else ()


def read_header(tokens: Sequence[Token]) -> Header | None:
    """Four players, or else two headings such as "Trick" and "Winner"."""
    rest = [token for token in tokens if token.kind not in HEADINGS]
    if any(not token.player and token.number not in range(1, 5) for token in rest):
        return None
    if of_kind(rest, TokenKind.SUIT) and not of_kind(rest, TokenKind.NAME):
        return None  # "Q C K H" is two cards, not four initials.
    # A table may have more columns, under headings that mean nothing here.
    is_table = of_kind(tokens, TokenKind.TRICK) and all(token.gap.strip(" ") for token in rest[1:])
    named = rest[:4] if is_table else rest
    owners = four_players(of_kind(rest, TokenKind.PLAYER)) or four_players(named)
    if any(token.value in SECOND_CARD for token in rest):
        owners = ()
    others = tuple(dict.fromkeys(HEADINGS[token.kind] for token in of_kind(tokens, *HEADINGS)))
    if not owners and (len(others) < 2 or of_kind(rest, TokenKind.PLAYER)):
        return None
    first = tokens[: tokens.index(rest[0])] if rest else []
    return Header(owners, others, len({HEADINGS[token.kind] for token in first} & set(COUNTS)))
