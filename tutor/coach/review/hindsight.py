"""Could a moon or the queen have been avoided? Found on the real deal, so it never sets a grade."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import TypeAlias

from tutor.advisor.open_deal import LUCKS, evidence_on
from tutor.advisor.players import GOOD_PLAYERS, Players, players_at
from tutor.advisor.playout import played_at_table
from tutor.coach.review.hand_review import HandReview
from tutor.game.cards import PENALTY_CARDS, QUEEN, Card
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import SEATS, Seat

# Shares of the playouts that escape. A card works from WORKS, and must beat the real one by BETTER.
WORKS, BETTER = 0.8, 0.3
LINES_TRIED = 12

Ranked: TypeAlias = Mapping[int, Sequence[Card]]
"""By turn, the legal cards in the coach's order."""


class Harm(Enum):
    MOON = auto()
    QUEEN = auto()


class Way(Enum):
    AT_ONCE = auto()
    """The trick on the table settles it, whatever the others do."""
    AGAINST_GOOD_PLAY = auto()
    BY_A_SLIP = auto()


@dataclass(frozen=True)
class Escape:
    """`card` in place of `played`, when the deal stood as `before`. `ending` is where it leads."""

    before: Hand
    played: Card
    card: Card
    way: Way
    ending: Hand

    @property
    def seat(self) -> Seat:
        return self.before.turn

    @property
    def turn(self) -> int:
        return self.before.view(self.seat).turn_number


@dataclass(frozen=True)
class Hindsight:
    """The last escape against good play, and any later one that needed a slip.

    Where the seat had none, `safe_until` is the last turn on which its own card was about as good
    as any that works, and `by_another` is another player's last chance to stop the moon.
    """

    harm: Harm
    sure: Escape | None
    lucky: Escape | None
    safe_until: int | None = None
    by_another: Escape | None = None


def harm_to(hand: Hand, seat: Seat) -> Harm | None:
    if hand.shooter:
        return None if hand.shooter == seat else Harm.MOON
    return Harm.QUEEN if QUEEN in hand.won[seat] else None


def hindsight_of(review: HandReview) -> Hindsight | None:
    """None for a finished round in which the seat suffered neither."""
    hand, seat = review.seated.hand, review.seated.seat
    if not (harm := harm_to(hand, seat)):
        return None
    table = players_at(review.seated.terms.opponents)
    careless = players_at("casual") if table is GOOD_PLAYERS else table
    # Of cards that all work, the one that the coach likes best could most easily be found.
    ranked = {move.turn: [option.cards[0] for option in move.options] for move in review.moves}
    lucky = safe_until = None
    for choice in _choices(hand, seat, harm, ranked):
        if sure := choice.sure_escape(table):
            return Hindsight(harm, sure, lucky)
        lucky = lucky or choice.lucky_escape(careless)
        safe_until = safe_until or (choice.turn if choice.working() else None)
    by_another = _by_another(hand, seat) if harm is Harm.MOON else None
    return Hindsight(harm, None, lucky, safe_until, by_another)


class _Choice:
    """One turn at which another card could have been played."""

    def __init__(self, before: Hand, played: Card, shooter: Seat | None, ranked: Ranked) -> None:
        self._before, self._played, self._seat = before, played, before.turn
        self._shooter, self._harm = shooter, Harm.MOON if shooter else Harm.QUEEN
        view = before.view(self._seat)
        self.turn = view.turn_number
        self._others = [card for card in ranked.get(self.turn, legal_cards(view)) if card != played]
        self._share = cache(self._escapes)

    def working(self) -> list[Card]:
        return [card for card in self._others if self._share(card, GOOD_PLAYERS) >= WORKS]

    def sure_escape(self, table: Players) -> Escape | None:
        """It works against good play, and makes the difference there or at the real table."""
        for card in self.working():
            is_settled = self._is_settled(self._before.after(self._seat, [card]))
            way = Way.AT_ONCE if is_settled else Way.AGAINST_GOOD_PLAY
            counts = is_settled or self._helps(card, GOOD_PLAYERS) or self._helps(card, table)
            if counts and (found := self._shown(card, way, GOOD_PLAYERS)):
                return found
        return None

    def lucky_escape(self, careless: Players) -> Escape | None:
        hopeful = (
            card
            for card in self._others
            if card not in self.working()
            and (self._helps(card, careless) or self._helps(card, GOOD_PLAYERS))
        )
        return next(filter(None, (self._shown(c, Way.BY_A_SLIP, careless) for c in hopeful)), None)

    def _helps(self, card: Card, players: Players) -> bool:
        return self._share(card, players) >= self._share(self._played, players) + BETTER

    def _escapes(self, card: Card, players: Players) -> float:
        """The share of the playouts. Letting a moon through is no way to escape the queen."""
        evidence = evidence_on(self._before, card, players, self._trying(players))
        return 1 - evidence.other_moon - evidence.queen * (self._harm is Harm.QUEEN)

    def _trying(self, players: Players) -> Seat | None:
        """A moon is not stopped by a shooter who merely gives up."""
        return self._shooter if players is GOOD_PLAYERS else None

    def _is_settled(self, hand: Hand) -> bool:
        if len(hand.plays) % 4:
            cards = legal_cards(hand.view(hand.turn))
            return all(self._is_settled(hand.after(hand.turn, [card])) for card in cards)
        if self._harm is Harm.QUEEN:
            return any(QUEEN in hand.won[seat] for seat in SEATS if seat != self._seat)
        takers = {seat for seat in SEATS if PENALTY_CARDS.intersection(hand.won[seat])}
        return len(takers) > 1 or self._seat in takers

    def _shown(self, card: Card, way: Way, players: Players) -> Escape | None:
        """With a whole line that bears it out."""
        start = self._before.after(self._seat, [card])
        for luck in LUCKS[: 1 if players is GOOD_PLAYERS else LINES_TRIED]:
            ending = played_at_table(start, self._seat, players, int(luck), self._trying(players))
            if harm_to(ending, self._seat) not in (self._harm, Harm.MOON):
                return Escape(self._before, self._played, card, way, ending)
        return None


def _choices(hand: Hand, seat: Seat, harm: Harm, ranked: Ranked) -> Iterator[_Choice]:
    """The latest first, from the trick on which the harm was done."""
    cards = PENALTY_CARDS if harm is Harm.MOON else {QUEEN}
    last = max(trick.number for trick in hand.tricks if cards.intersection(trick.cards))
    for before, move in reversed(list(hand.before_play(4 * last).decisions(seat))):
        if not before.is_passing:
            yield _Choice(before, move[0], hand.shooter, ranked)


def _by_another(hand: Hand, seat: Seat) -> Escape | None:
    escapes = (
        choice.sure_escape(GOOD_PLAYERS)
        for defender in SEATS
        if defender not in (seat, hand.shooter)
        for choice in _choices(hand, defender, Harm.MOON, {})
    )
    return max(filter(None, escapes), key=lambda escape: len(escape.before.plays), default=None)
