"""A position with all four hands in view, and none of the coach's own helpers."""

from functools import cached_property

from tutor.game.legality import legal_cards

ORDER = "NESW"


def rank(card):
    return "23456789TJQKA".index(card[0])


def worth(cards):
    return sum(13 if card == "QS" else card[1] == "H" for card in cards)


def beats(card, other):
    return card[1] == other[1] and rank(card) > rank(other)


def of(suit, cards):
    """`suit` may be a card."""
    return {card for card in cards if card[1] == suit[-1]}


def winner(trick):
    return next(
        p for p in trick if p[1][1] == trick[0][1][1] and not any(beats(q[1], p[1]) for q in trick)
    )


def is_clear(gap):
    points, error = (round(figure, 2) for figure in gap)
    return points >= 0.5 and points > 2 * error


def is_wide(gap):
    points, error = (round(figure, 2) for figure in gap)
    return points - 2 * error < 0.5 and points + 2 * error >= 1.5


def continuations(hand, cards=52):
    """Every legal way to play on until that many cards are down."""
    if len(hand.plays) >= cards:
        yield hand
        return
    for card in legal_cards(hand.view(hand.turn)):
        yield from continuations(hand.after(hand.turn, [card]), cards)


class RealDeal:
    def __init__(self, hand, advice):
        self.hand, self.advice, self.search = hand, advice, advice.evaluation
        self.me, self.rules = advice.view.seat, hand.rules
        self.held = {seat: set(hand.held(seat)) for seat in ORDER}
        self.own = self.held[self.me]
        self.others = [ORDER[(ORDER.index(self.me) + step) % 4] for step in (1, 2, 3)]
        self.out = set().union(*(self.held[seat] for seat in self.others))
        plays = list(hand.plays)
        self.done = [plays[at : at + 4] for at in range(0, len(plays) - 3, 4)]
        self.table = plays[4 * len(self.done) :]
        self.after = self.others[: 3 - len(self.table)]
        self.behind = set().union(*(self.held[seat] for seat in self.after))
        self.top = winner(self.table) if self.table else None
        self.on_table = worth(card for _, card in self.table)
        self.taken = dict.fromkeys(ORDER, 0)
        for trick in self.done:
            self.taken[winner(trick)[0]] += worth(card for _, card in trick)
        self.jack = {"JD"} if hand.rules.jack_of_diamonds else set()
        self.jack_down = bool(self.jack & {card for _, card in self.table})
        self.low_spades = {card for card in self.own if beats("QS", card)}

    @cached_property
    def totals(self):
        now = {seat: self.hand.scores[at] + self.taken[seat] for at, seat in enumerate(ORDER)}
        for trick in self.done:
            now[winner(trick)[0]] -= 10 * len(self.jack & {card for _, card in trick})
        if 26 in self.taken.values():
            shift = 0 if self.rules.moon == "subtract" else 26
            now = {seat: now[seat] - 2 * self.taken[seat] + shift for seat in ORDER}
        return now

    def above(self, card):
        return {other for other in self.out if beats(other, card)}

    def under(self, card):
        return {other for other in self.out if beats(card, other)}

    def below(self, card):
        return {other for other in self.own if beats(card, other)}

    def ducks(self, card):
        return bool(self.top) and beats(self.top[1], card)

    def is_discard(self, card):
        return bool(self.top) and card[1] != self.top[1][1]

    def is_ahead(self, card):
        return not self.top or beats(card, self.top[1])

    def wins(self, card):
        return self.is_ahead(card) and not self.above(card) & self.behind

    def loses(self, card):
        """Whatever the rest of the trick is."""
        theirs = (of(card, self.held[seat]) for seat in self.after)
        return not self.is_ahead(card) or any(c and c <= self.above(card) for c in theirs)

    def can_add_points(self, suit):
        is_barred = not self.done and not self.rules.points_on_first_trick
        hands = [of(suit, self.held[seat]) or self.held[seat] for seat in self.after]
        return any(all(worth([c]) for c in cards) if is_barred else worth(cards) for cards in hands)

    def has_all(self, seat):
        return self.taken[seat] == sum(self.taken.values())

    def trick_after(self, card):
        return continuations(self.hand.after(self.me, [card]), 4 * len(self.done) + 4)

    def endings(self, card):
        """For three tricks or fewer, every ending; before that, the first few hundred."""
        lines = continuations(self.hand.after(self.me, [card]))
        return [line for line, _ in zip(lines, range(300), strict=False)]

    def more_points(self, card):
        return {end.taken[self.me] - self.hand.taken[self.me] for end in self.endings(card)}
