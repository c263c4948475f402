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
WORKS, SURE, BETTER = 0.5, 0.85, 0.3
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
    IN_VAIN = auto()
    """The coach's better card, which on this deal comes to the same harm."""


@dataclass(frozen=True)
class Escape:
    """`card` in place of `played`, when the deal stood as `before`. `ending` is where it leads.

    `share` is how often it works against good play.
    """

    before: Hand
    played: Card
    card: Card
    way: Way
    ending: Hand
    share: float

    @property
    def seat(self) -> Seat:
        return self.before.turn

    @property
    def turn(self) -> int:
        return self.before.view(self.seat).turn_number


@dataclass(frozen=True)
class Hindsight:
    """The last escape against good play, and any later by a slip or by another player.

    Where the seat had none, `safe_until` is the last turn on which its own card was about as good
    as any that works, and `in_vain` follows the advice at its costliest mistake.
    """

    harm: Harm
    sure: Escape | None
    lucky: Escape | None
    by_another: Escape | None
    safe_until: int | None = None
    in_vain: Escape | None = None

    @property
    def shown(self) -> Escape | None:
        return self.sure or self.lucky or (None if self.safe_until else self.in_vain)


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
    choices = list(_choices(hand, seat, harm, ranked))
    by_another = _by_another(hand, seat) if harm is Harm.MOON else None
    lucky = safe_until = None
    for choice in choices:
        if sure := choice.sure_escape(table):
            is_later = by_another and by_another.turn >= sure.turn
            return Hindsight(harm, sure, lucky, by_another if is_later else None)
        lucky = lucky or choice.lucky_escape(careless)
        safe_until = safe_until or (choice.turn if choice.is_safe else None)
    in_vain = (
        choice.in_vain(move.options[0].cards[0])
        for move in review.moments
        for choice in choices
        if choice.turn == move.turn
    )
    return Hindsight(harm, None, lucky, by_another, safe_until, next(filter(None, in_vain), None))


class _Choice:
    """One turn at which another card could have been played."""

    def __init__(self, before: Hand, played: Card, shooter: Seat | None, ranked: Ranked) -> None:
        self._before, self._played, self._seat = before, played, before.turn
        self._shooter, self._harm = shooter, Harm.MOON if shooter else Harm.QUEEN
        view = before.view(self._seat)
        self.turn = view.turn_number
        self._others = [card for card in ranked.get(self.turn, legal_cards(view)) if card != played]
        self._share = cache(self._escapes)

    @property
    def is_safe(self) -> bool:
        """Whether good play would mostly have escaped, after the real card or another."""
        return self._share(self._played, GOOD_PLAYERS) >= WORKS and bool(self._working())

    def in_vain(self, card: Card) -> Escape | None:
        ending = self._ending(card, GOOD_PLAYERS, 0)
        is_harmed = harm_to(ending, self._seat) is self._harm
        return self._escape(card, Way.IN_VAIN, ending) if is_harmed else None

    def _working(self) -> list[Card]:
        return [card for card in self._others if self._share(card, GOOD_PLAYERS) >= WORKS]

    def sure_escape(self, table: Players) -> Escape | None:
        """It works against good play, and makes the difference there or at the real table."""
        for card in sorted(self._working(), key=self._is_doubtful):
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
            if self._is_doubtful(card)
            and (self._helps(card, careless) or self._helps(card, GOOD_PLAYERS))
        )
        return next(filter(None, (self._shown(c, Way.BY_A_SLIP, careless) for c in hopeful)), None)

    def _is_doubtful(self, card: Card) -> bool:
        return self._share(card, GOOD_PLAYERS) < SURE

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
        for luck in LUCKS[: 1 if players is GOOD_PLAYERS else LINES_TRIED]:
            ending = self._ending(card, players, int(luck))
            if harm_to(ending, self._seat) not in (self._harm, Harm.MOON):
                return self._escape(card, way, ending)
        return None

    def _ending(self, card: Card, players: Players, luck: int) -> Hand:
        start = self._before.after(self._seat, [card])
        return played_at_table(start, self._seat, players, luck, self._trying(players))

    def _escape(self, card: Card, way: Way, ending: Hand) -> Escape:
        share = self._share(card, GOOD_PLAYERS)
        return Escape(self._before, self._played, card, way, ending, share)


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
