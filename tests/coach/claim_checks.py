"""Checks each kind of claim against the real deal, without the coach's own helpers."""

import re

from tutor.game.legality import legal_cards

ORDER = "NESW"
NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")


def rank(card):
    return "23456789TJQKA".index(card[0])


def worth(cards):
    return sum(13 if card == "QS" else card[1] == "H" for card in cards)


def beats(card, other):
    return card[1] == other[1] and rank(card) > rank(other)


def winner(trick):
    return next(
        p for p in trick if p[1][1] == trick[0][1][1] and not any(beats(q[1], p[1]) for q in trick)
    )


def spoken_chance(words):
    """The chances in some round words, in order."""
    fixed = {"near zero": 0.0, "near 100%": 1.0}
    found = re.finditer(r"about (\d+) in (\d+)|" + "|".join(fixed), words)
    return [fixed[m[0]] if m[0] in fixed else int(m[1]) / int(m[2]) for m in found]


def spoken_amount(words):
    if "next to nothing" in words:
        return 0
    return 0.5 if "about half a" in words else int(re.search(r"about (\d+)", words)[1])


class Checker:
    """One method for each kind of claim. `hand` has all four hands."""

    def __init__(self, hand, advice):
        self.hand, self.advice, self.evaluation = hand, advice, advice.evaluation
        self.me = advice.view.seat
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
        self.totals = dict(zip(ORDER, hand.scores, strict=True))
        self.words = ""

    def holds(self, claim):
        self.words = claim.words
        return getattr(self, claim.kind)(*claim.args)

    def suit(self, cards, suit):
        return {card for card in cards if card[1] == suit}

    # The table

    def player(self, seat):
        return seat in self.others

    def stays_under(self, card, top):
        return card in self.own and top == self.top and beats(top[1], card)

    def both_stay_under(self, cards, top):
        return len(set(cards)) == 2 and all(self.stays_under(card, top) for card in cards)

    def goes_over(self, card, top):
        return card in self.own and top == self.top and beats(card, top[1])

    def wins_trick(self, card, points, last):
        ahead = not self.top or beats(card, self.top[1])
        unbeaten = not any(beats(other, card) for other in self.behind)
        exact = not points or not self.after or "at least" in self.words
        return ahead and unbeaten and exact and points == self.on_table + worth([card])

    def trick_holds(self, points):
        return bool(self.table) and points == self.on_table

    def first_trick(self):
        return not self.done

    def play_last(self):
        return len(self.table) == 3

    def play_after(self, seats):
        return list(seats) == self.after

    def void_behind(self, seat, suit, trick):
        shown = self.done[trick - 1]
        showed = shown[0][1][1] == suit and dict(shown)[seat][1] != suit
        return showed and seat in self.after and not self.suit(self.held[seat], suit)

    def gives_points(self, card, seat, points, certain):
        safe = not certain or not any(beats(other, self.top[1]) for other in self.behind)
        thrown = card in self.own and card[1] != self.top[1][1]
        return thrown and seat == self.top[0] and points == worth([card]) > 0 and safe

    def still_holds(self, seat, cards):
        return set(cards) <= self.held[seat] & set(self.hand.passed(self.me))

    def passed_you(self, seat, cards):
        return set(cards) <= set(self.hand.passed(seat)) & set(self.hand.received(self.me))

    def gets_pass(self, seat, after_you):
        side = ("left", self.others[0]) if after_you else ("right", self.others[2])
        return self.hand.is_passing and (self.hand.direction, seat) == side

    def has_every_point(self, seat, points):
        return seat != self.me and self.taken[seat] == sum(self.taken.values()) == points > 0

    def you_have_every_point(self, points):
        return self.taken[self.me] == sum(self.taken.values()) == points > 0

    def their_moon_costs(self, rule):
        return rule == self.hand.rules.moon and not self.taken[self.me]

    def your_moon_pays(self, rule):
        return rule == self.hand.rules.moon and not any(self.taken[seat] for seat in self.others)

    def queen_left_hearts_unbroken(self):
        played = [card for _, card in self.hand.plays]
        return not self.hand.rules.queen_breaks_hearts and worth(played) == 13 and "QS" in played

    def breaks_hearts(self, card):
        return card[1] == "H" and not self.suit((c for _, c in self.hand.plays), "H")

    def rival(self, seat, theirs, yours):
        lowest = min(self.totals[other] for other in self.others)
        return theirs == self.totals[seat] == lowest and yours == self.totals[self.me]

    def near_target(self, seat, total, target):
        return self.totals[seat or self.me] == total and target == self.hand.rules.target

    def began_on(self, seat, total):
        return self.totals[seat or self.me] == total

    def you_lead_game(self, leading):
        now = {seat: self.totals[seat] + self.taken[seat] for seat in ORDER}
        best_other = min(now[seat] for seat in self.others)
        return now[self.me] < best_other if leading else now[self.me] > best_other

    # The cards

    def your(self, *cards):
        return bool(cards) and set(cards) <= self.own

    the = your

    def passing(self, *cards):
        return self.hand.is_passing and self.your(*cards)

    def playing(self, card):
        return card in legal_cards(self.advice.view)

    def only_legal(self, card):
        return legal_cards(self.advice.view) == (card,)

    def same_in_effect(self, cards):
        live = self.out | ({self.top[1]} if self.top else set())
        between = any(beats(other, cards[0]) and beats(cards[-1], other) for other in live)
        alike = len({(card[1], worth([card])) for card in cards}) == 1
        return self.your(*cards) and alike and not between

    def no_points_left(self):
        return sum(self.taken.values()) == 26

    def long_suit(self, suit, count):
        return len(self.suit(self.own, suit)) == count

    def leaves(self, cards, suit, count):
        return self.your(*cards) and len(self.suit(self.own, suit) - set(cards)) == count

    def lowest_of_suit(self, card):
        return self.has_below(card, ())

    def has_below(self, card, lower):
        return card in self.own and set(lower) == {c for c in self.own if beats(card, c)}

    only_below = has_below

    def low_spades(self, count, few):
        return count == sum(beats("QS", card) for card in self.own)

    def no_big_spade(self):
        return not self.own & {"QS", "KS", "AS"}

    def can_catch_queen(self, *cards):
        live = "QS" in self.out or (self.hand.is_passing and "QS" in self.own)
        return live and self.your(*cards) and all(beats(card, "QS") for card in cards)

    def cannot_catch_queen(self, card):
        return card in self.own and beats("QS", card) and (not self.top or self.top[1][1] == "S")

    def hold_queen(self):
        return "QS" in self.own

    def queen_out(self):
        return "QS" in self.out

    def queen_behind(self, seats):
        could = all(self.evaluation.view.shown_voids.get((seat, "S")) is None for seat in seats)
        left_out = [seat for seat in self.after if seat not in seats]
        hidden = any("QS" in self.held[seat] for seat in left_out)
        return self.queen_out() and set(seats) <= set(self.after) and could and not hidden

    def queen_not_behind(self):
        return bool(self.after) and "QS" not in self.behind

    def still_out(self, suit, count, few):
        return count == len(self.suit(self.out, suit))

    def is_below(self, card, higher, out):
        counted = sum(beats(other, card) for other in self.out)
        return card in self.own and higher == counted > 0 and self.still_out(card[1], out, False)

    def is_above(self, card, lower, out):
        counted = sum(beats(card, other) for other in self.out)
        return card in self.own and lower == counted > 0 and self.still_out(card[1], out, False)

    def no_sure_exit(self, played):
        rest = self.own - {played}
        broken = self.after or self.advice.view.hearts_broken or worth([played])
        leads = rest if broken else {card for card in rest if card[1] != "H"} or rest
        if not broken and self.hand.rules.queen_lead_needs_broken_hearts:
            leads = {card for card in rest if not worth([card])} or rest
        return bool(leads) and all(
            not self.suit(self.out, lead[1]) or any(beats(lead, other) for other in self.out)
            for lead in leads
        )

    # The playouts

    def measured(self, event, move, versus):
        sides = self.evaluation.compare(move, versus)
        return [side.moon_by[event] if event in ORDER else getattr(side, event) for side in sides]

    def rounds_to(self, *values):
        spoken = spoken_chance(self.words)
        return all(abs(a - b) <= 0.051 for a, b in zip(spoken, values, strict=True))

    def chances(self, event, move, versus, mine, theirs):
        return self.rounds_to(*self.measured(event, move, versus))

    def chance(self, event, move, versus, value):
        return self.rounds_to(self.measured(event, move, versus)[0])

    def trick_costs(self, move, versus, points):
        return (
            abs(spoken_amount(self.words) - self.measured("trick_points", move, versus)[0]) <= 0.5
        )

    def more_hearts(self, move, versus, extra):
        mine, theirs = self.measured("hearts", move, versus)
        spoken = spoken_amount(self.words) * (1 if "costs" in self.words else -1)
        return abs(spoken - (mine - theirs)) <= 0.5

    def more_points_to(self, seat, move, versus, extra):
        mine, theirs = (side.points_to[seat] for side in self.evaluation.compare(move, versus))
        return abs(spoken_amount(self.words) - (mine - theirs)) <= 0.5

    def likely_void(self, seat, suit, value):
        return self.rounds_to(
            1 - self.evaluation.chance_holds(seat, sorted(self.suit(self.out, suit)))
        )

    def does_better(self, move, versus, slightly):
        gap = self.evaluation.gap(versus, move).points
        return gap > 0 and slightly == (gap < 0.5)

    def small_gap(self, move, versus):
        return 0 < self.evaluation.gap(versus, move).points < 0.5

    def close_to(self, move, advice, level):
        verdict = self.advice.verdict(move)
        return advice == self.advice.move and verdict.is_sound and level == (verdict.loss <= 0.1)

    def too_close(self, move, other):
        gap = self.evaluation.gap(move, other)
        return move != other and abs(gap.points) <= max(0.31, 2 * gap.error)
