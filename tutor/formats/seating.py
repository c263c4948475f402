"""Who sat where, worked out from what the sheet says and from who played after whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.errors import quoted
from tutor.formats.faults import NotationError
from tutor.formats.sheet import Player, Sheet, is_name
from tutor.formats.vocabulary import AROUND_ME, ME
from tutor.game.cards import RANKS
from tutor.game.seats import LEARNER, SEAT_NAMES, SEATS, Seat, seat_after

FIRST_LEADER: Player = "#first"
NAME_LIMIT = 30

Group = dict[Player, int]
"""Players whose places are known relative to each other, in steps clockwise."""


@dataclass(frozen=True)
class Seating:
    """`seats` lacks the players that nothing places. With `is_guess`, Me was put South."""

    seats: dict[Player, Seat]
    names: dict[Seat, str]
    is_guess: bool

    def called(self, seat: Seat) -> str:
        """As in "West", or "West (Dad)"."""
        return SEAT_NAMES[seat] + (f" ({self.names[seat]})" if seat in self.names else "")


def shown(player: Player) -> str:
    return SEAT_NAMES.get(player, player[:NAME_LIMIT].title())


def seating_of(sheet: Sheet) -> Seating:
    """Raises NotationError only where the seats are stated twice, and differently."""
    seats = {seat: seat for seat in SEATS}
    groups = [_clockwise(AROUND_ME), _clockwise(sheet.clockwise)]
    for one, other, line in sheet.same_players:
        groups.append({one: 0, other: 0})
        _spread(seats, groups)
        if seats.get(one) != seats.get(other):
            cause = f"{shown(one)} and {shown(other)} cannot be one player, given the lines above."
            raise NotationError("unknown_seat", cause, line)
    if sheet.tricks and sheet.tricks[0].by_column:
        columns = sheet.tricks[0].owners
        _fill_last_seat(seats, columns)
        groups.append(_clockwise(columns))
    else:
        groups.append(_shown_by_play(sheet))
    _spread(seats, groups)
    is_guess = ME not in seats
    seats.setdefault(ME, LEARNER)
    _spread(seats, groups)
    names = [player for player in sheet.players if is_name(player)]
    _fill_last_seat(seats, [ME, *names])
    called = {seats[name]: shown(name) for name in reversed(names) if name in seats}
    return Seating(seats, called, is_guess)


def check_one_name_a_seat(sheet: Sheet, seating: Seating) -> None:
    """Raises NotationError at the rarer of two names that the play puts in one seat."""
    has_own_name = any(map(is_name, sheet.aliases))
    written = [(player, trick.line) for trick in sheet.tricks for player in trick.players]
    lines = dict(reversed(written))
    sitting: dict[Seat, Player] = {}
    for player, _ in Counter(player for player, _ in written).most_common():
        if player in seating.seats and (is_name(player) or (player == ME and not has_own_name)):
            other = sitting.setdefault(seating.seats[player], player)
            if other != player:
                cause = f"By the cards, {quoted(shown(player))} here sits where {shown(other)} does"
                cause += f" on line {lines[other]}. Check both names."
                raise NotationError("wrong_leader", cause, lines[player])


def _clockwise(players: Sequence[Player]) -> Group:
    return {player: steps for steps, player in enumerate(players)}


def _spread(seats: dict[Player, Seat], groups: Iterable[Group]) -> None:
    """Seats every group that has a seated player. Whoever is seated stays."""
    for group in groups:
        seated = [player for player in group if player in seats]
        if 0 < len(seated) < len(group):
            for player, steps in group.items():
                seats.setdefault(player, seat_after(seats[seated[0]], steps - group[seated[0]]))
            _spread(seats, groups)


def _fill_last_seat(seats: dict[Player, Seat], players: Sequence[Player]) -> None:
    free = set(SEATS) - {seats.get(player) for player in players}
    standing = set(players) - set(seats)
    if len(free) == len(standing) == 1:
        seats[standing.pop()] = free.pop()


def _shown_by_play(sheet: Sheet) -> Group:
    """Each mention of a player is a vote for a place, so that one slip moves nobody."""
    votes: list[tuple[Player | None, int]] = []
    places: dict[str, int] = {}
    leader = 0
    for trick in sheet.tricks:
        votes.append((trick.leader, leader))
        for steps, written in enumerate(trick.cards):
            places[written.card] = (leader + steps) % 4
            votes.append((written.owner, (leader + steps) % 4))
        leader = (leader + _winning_place([written.card for written in trick.cards])) % 4
        votes.append((trick.winner, leader))
    # The cards that someone was passed are cards that they play.
    for said in sheet.exchanges:
        votes += [(said.taker, places[card]) for card in said.cards if card in places]
    group: Group = {}
    for (player, place), _ in Counter(votes).most_common():
        if player:
            group.setdefault(player, place)
    return group | {FIRST_LEADER: 0}


def _winning_place(cards: Sequence[str]) -> int:
    following = [card for card in cards if card[1:] in ("", cards[0][1:])]
    return cards.index(max(following, key=lambda card: RANKS.index(card[0]))) if cards else 0
