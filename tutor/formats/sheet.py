"""What was written, with each line understood but nothing checked against the rules."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from tutor.errors import BadInput
from tutor.formats.vocabulary import AROUND_ME, TokenKind
from tutor.game.cards import Card
from tutor.game.seats import SEATS

Player: TypeAlias = str
"""A seat, a place in AROUND_ME, or a name in small letters."""


def is_name(player: Player) -> bool:
    return player not in SEATS + AROUND_ME


class Written(NamedTuple):
    """`card` is only a rank where the suit was left out."""

    card: str
    owner: Player | None = None


@dataclass
class TrickLine:
    """With `by_column` the cards are in the order of their owners, not of play."""

    line: int
    cards: list[Written]
    number: int | None
    leader: Player | None
    winner: Player | None
    points: int | None
    by_column: bool

    @property
    def owners(self) -> list[Player]:
        return [card.owner for card in self.cards if card.owner]

    @property
    def players(self) -> list[Player]:
        return [player for player in (self.leader, *self.owners, self.winner) if player]


class Header(NamedTuple):
    """The headings of a table: whose cards the columns hold, if it says, and the other columns."""

    owners: tuple[Player, ...] = ()
    others: tuple[TokenKind, ...] = ()
    numbers_first: int = 0


class Exchange(NamedTuple):
    """Something said of the pass. `how` is PASS, GOT, NONE (a hold hand) or FORGOT."""

    line: int
    how: TokenKind
    giver: Player | None
    taker: Player | None
    cards: tuple[Card, ...]


@dataclass
class ScoreLine:
    """A number for each player. `label` is the line's first word, `when` BEFORE or AFTER."""

    line: int
    label: str
    when: TokenKind | None
    is_result: bool
    numbers: dict[Player, int]


@dataclass
class Sheet:
    """`labels` has the line of each label that may come only once. `hands` is by line."""

    only_tricks: bool = False
    labels: dict[str, int] = field(default_factory=dict)
    same_players: list[tuple[Player, Player, int]] = field(default_factory=list)
    clockwise: tuple[Player, ...] = ()
    header: Header = field(default_factory=Header)
    tricks: list[TrickLine] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    hands: dict[int, list[Card]] = field(default_factory=dict)
    score_lines: list[ScoreLine] = field(default_factory=list)
    rules: dict[str, object] | None = None
    terms: dict[str, Any] = field(default_factory=dict)
    """The fields of `Terms` that an Advice line sets."""
    says_me: bool = False
    unused: dict[int, str] = field(default_factory=dict)

    @property
    def has_begun(self) -> bool:
        """Until then, a line that cannot be read may be a title."""
        has_pass = any(said.cards for said in self.exchanges)
        return bool(self.only_tricks or self.labels or self.tricks or has_pass)

    @property
    def aliases(self) -> set[Player]:
        return {player for one, other, _ in self.same_players for player in (one, other)}

    @property
    def players(self) -> list[Player]:
        players = [player for trick in self.tricks for player in trick.players]
        return players + [player for scores in self.score_lines for player in scores.numbers]

    def claim(self, label: str, line: int) -> None:
        if self.labels.setdefault(label, line) != line:
            raise BadInput(
                "repeated_line",
                f"{label} is already given on line {self.labels[label]}. Give one hand at a time.",
            )
