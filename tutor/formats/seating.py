"""Who sat where, worked out from what the sheet says and from who played after whom."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tutor.errors import quoted
from tutor.formats.faults import NotationError
from tutor.formats.sheet import Player, Sheet, TrickLine, is_name
from tutor.formats.vocabulary import AROUND_ME, ME
from tutor.game.cards import RANKS
from tutor.game.seats import LEARNER, SEAT_NAMES, SEATS, Seat

FIRST_CARD = (0, 0)
NAME_LIMIT = 30


class Ring:
    """Things round a table, in groups whose places are known relative to each other."""

    def __init__(self) -> None:
        self._places: dict[Hashable, tuple[Hashable, int]] = {}

    def place(self, thing: Hashable) -> tuple[Hashable, int]:
        """Its group, and its place in the group."""
        return self._places.setdefault(thing, (thing, 0))

    def steps(self, one: Hashable, other: Hashable) -> int | None:
        (group, start), (other_group, end) = self.place(one), self.place(other)
        return (end - start) % 4 if group == other_group else None

    def tie(self, one: Hashable, other: Hashable, steps: int = 0) -> None:
        """Puts `other` that many places clockwise of `one`. What is known already stands."""
        (group, start), (moved, end) = self.place(one), self.place(other)
        for thing, (its_group, place) in self._places.items():
            if its_group == moved != group:
                self._places[thing] = group, (place - end + start + steps) % 4

    def tie_by_vote(self, claims: Iterable[tuple[Hashable, Hashable]]) -> None:
        """Each pair shares a place. The commonest claim goes first, so one slip moves nobody."""
        votes = Counter((one, self.place(other)) for one, other in claims)
        for (one, (group, place)), _ in votes.most_common():
            self.tie(group, one, place - self.place(group)[1])

    def tie_clockwise(self, things: Sequence[Hashable]) -> None:
        for steps, thing in enumerate(things):
            self.tie(things[0], thing, steps)

    def fill_last_place(self, things: Sequence[Hashable]) -> None:
        """Where three places are taken and one thing has none, it gets the fourth."""
        for anchor in things[:2]:
            steps = {thing: self.steps(anchor, thing) for thing in things}
            left_over = [thing for thing in steps if steps[thing] is None]
            free = set(range(4)).difference(steps.values())
            if len(left_over) == len(free) == 1:
                self.tie(anchor, left_over[0], free.pop())


@dataclass(frozen=True)
class Seating:
    """`seats` lacks the players that nothing places."""

    seats: dict[Player, Seat]
    first_leader: Seat | None
    names: dict[Seat, str]

    def called(self, seat: Seat) -> str:
        """As in "West", or "West (Dad)"."""
        return SEAT_NAMES[seat] + (f" ({self.names[seat]})" if seat in self.names else "")


def shown(player: Player) -> str:
    return SEAT_NAMES.get(player, player[:NAME_LIMIT].title())


def seating_of(sheet: Sheet) -> Seating:
    """Raises NotationError only where the seats are stated twice, and differently."""
    ring = Ring()
    ring.tie_clockwise(SEATS)
    ring.tie_clockwise(AROUND_ME)
    for one, other, line in sheet.same_players:
        ring.tie(one, other)
        if ring.steps(one, other):
            cause = f"{shown(one)} and {shown(other)} cannot be one player, given the lines above."
            raise NotationError("unknown_seat", cause, line)
    _tie_tricks(ring, sheet)
    _tie_own_cards(ring, sheet)
    players = list(dict.fromkeys(filter(None, _mentions(sheet))))
    ring.tie_clockwise(sheet.clockwise)
    if ring.steps(FIRST_CARD, SEATS[0]) is None:
        ring.tie(LEARNER, ME)
    ring.fill_last_place([player for player in (ME, *players) if player == ME or is_name(player)])
    steps = {thing: ring.steps(SEATS[0], thing) for thing in (*SEATS, *AROUND_ME, *players)}
    seats = {player: SEATS[at] for player, at in steps.items() if at is not None}
    first = ring.steps(SEATS[0], FIRST_CARD)
    used = [player for player in players if is_name(player) and player in seats]
    names = {seats[player]: shown(player) for player in reversed(used)}
    return Seating(seats, None if first is None else SEATS[first], names)


def check_one_name_a_seat(sheet: Sheet, seating: Seating) -> None:
    """Raises NotationError at the rarer of two names that the play puts in one seat."""
    has_own_name = any(map(is_name, sheet.aliases))
    written = [(player, trick.line) for trick in sheet.tricks for player in trick.players]
    sitting: dict[Seat | None, Player] = {}
    for player, _ in Counter(player for player, _ in written).most_common():
        if player in seating.seats and (is_name(player) or (player == ME and not has_own_name)):
            other = sitting.setdefault(seating.seats[player], player)
            if other != player:
                lines = dict(reversed(written))
                raise NotationError(
                    "wrong_leader",
                    f"By the cards, {quoted(shown(player))} here sits where {shown(other)} does "
                    f"on line {lines[other]}. Check both names.",
                    lines[player],
                )


def _mentions(sheet: Sheet) -> Iterator[Player | None]:
    yield from (player for trick in sheet.tricks for player in trick.players)
    yield from (player for tally in sheet.tallies for player in tally.numbers)
    yield from (player for said in sheet.exchanges for player in (said.giver, said.taker))
    yield from (holding.owner for holding in sheet.holdings)


def _tie_tricks(ring: Ring, sheet: Sheet) -> None:
    """A card is known to the ring as (its trick, its place in the line)."""
    claims: list[tuple[Player | None, Hashable]] = []
    winner: Hashable = FIRST_CARD
    for number, trick in enumerate(sheet.tricks):
        cards = [(number, at) for at in range(4)]
        if trick.by_column:
            _tie_columns(ring, trick.owners, sheet.clockwise)
            for card, owner in zip(cards, trick.owners, strict=True):
                ring.tie(owner, card)
            continue
        ring.tie_clockwise(cards)
        ring.tie(winner, cards[0])
        winner = (number, _winning_place(trick))
        named = [card.owner for card in trick.cards]
        claims += [
            (trick.leader, cards[0]),
            (trick.winner, winner),
            *zip(named, cards, strict=False),
        ]
    ring.tie_by_vote(claim for claim in claims if claim[0])


def _tie_columns(ring: Ring, owners: Sequence[Player], clockwise: Sequence[Player]) -> None:
    """Columns may come in any order, but names that nothing else places go clockwise."""
    if len({ring.place(owner)[0] for owner in owners}) == 4:
        ring.tie_clockwise(clockwise if set(clockwise) == set(owners) else owners)
    ring.fill_last_place(owners)


def _winning_place(trick: TrickLine) -> int:
    cards = [written.card for written in trick.cards]
    following = [card for card in cards if card[1:] in ("", cards[0][1:])]
    return cards.index(max(following, key=lambda card: RANKS.index(card[0]))) if cards else 0


def _tie_own_cards(ring: Ring, sheet: Sheet) -> None:
    """The cards that someone was passed or held are the cards that they play."""
    played = {
        written.card: (number, at)
        for number, trick in enumerate(sheet.tricks)
        for at, written in enumerate(trick.cards)
    }
    owned = [(said.taker, card) for said in sheet.exchanges if said.taker for card in said.cards]
    owned += [(holding.owner, card) for holding in sheet.holdings for card in holding.cards]
    ring.tie_by_vote((player, played[card]) for player, card in owned if card in played)
