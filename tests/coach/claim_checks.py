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


def is_clear(gap):
    points, error = (round(figure, 2) for figure in gap)
    return points >= 0.5 and points > 2 * error


def is_wide(gap):
    points, error = (round(figure, 2) for figure in gap)
    return points - 2 * error < 0.5 and points + 2 * error >= 1.5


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
        self.jack = {"JD"} if hand.rules.jack_of_diamonds else set()
        self.jack_down = bool(self.jack & {card for _, card in self.table})
        self.totals = dict(zip(ORDER, hand.scores, strict=True))
        self.words = ""

    def holds(self, claim):
        self.words = claim.words
        return getattr(self, claim.kind)(*claim.args)

    def so_far(self):
        now = {seat: self.totals[seat] + self.taken[seat] for seat in ORDER}
        for trick in self.done:
            now[winner(trick)[0]] -= 10 * len(self.jack & {card for _, card in trick})
        if 26 in self.taken.values():
            shift = 0 if self.hand.rules.moon == "subtract" else 26
            now = {seat: now[seat] - 2 * self.taken[seat] + shift for seat in ORDER}
        return now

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

    def wins_trick(self, card, points, last, jack):
        ahead = not self.top or beats(card, self.top[1])
        unbeaten = not any(beats(other, card) for other in self.behind)
        exact = not points or not self.after or "at least" in self.words
        prize = jack == (self.jack_down or card in self.jack)
        return ahead and unbeaten and exact and prize and points == self.on_table + worth([card])

    def trick_holds(self, points, jack):
        return bool(self.table) and points == self.on_table and jack == self.jack_down

    def first_trick(self, points_allowed):
        return not self.done and points_allowed == self.hand.rules.points_on_first_trick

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

    def has_every_point(self, seat, points, rules):
        return seat != self.me and self.taken[seat] == sum(self.taken.values()) == points > 0

    def you_have_every_point(self, points, rules):
        return self.taken[self.me] == sum(self.taken.values()) == points > 0

    def their_moon_costs(self, rules):
        return rules == self.hand.rules and not self.taken[self.me]

    def your_moon_pays(self, rules):
        return rules == self.hand.rules and not any(self.taken[seat] for seat in self.others)

    def queen_left_hearts_unbroken(self):
        played = [card for _, card in self.hand.plays]
        rules = self.hand.rules
        matters = not rules.queen_breaks_hearts and not rules.lead_hearts_any_time
        return matters and worth(played) == 13 and "QS" in played

    def breaks_hearts(self, card):
        is_first = not self.suit((c for _, c in self.hand.plays), "H")
        return card[1] == "H" and is_first and not self.hand.rules.lead_hearts_any_time

    def rival(self, seat, theirs, yours):
        lowest = min(self.totals[other] for other in self.others)
        return theirs == self.totals[seat] == lowest and yours == self.totals[self.me]

    def near_target(self, seat, total, target):
        return self.totals[seat or self.me] == total and target == self.hand.rules.target

    def began_on(self, seat, total):
        return self.totals[seat or self.me] == total

    def you_lead_game(self, leading):
        now = self.so_far()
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
        alike = len({(card[1], worth([card]), card in self.jack) for card in cards}) == 1
        return self.your(*cards) and alike and not between

    def no_points_left(self):
        jack_left = self.jack_down or self.jack & (self.own | self.out)
        return sum(self.taken.values()) == 26 and not jack_left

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
        return bool(rest) and all(
            not self.suit(self.out, lead[1]) or any(beats(lead, other) for other in self.out)
            for lead in rest
        )

    # The jack

    def bonus(self):
        return self.jack_down or bool(self.jack & (self.own | self.out))

    def jack_on_table(self):
        return self.jack_down

    def jack_out(self):
        return bool(self.jack & self.out)

    def can_catch_jack(self, *cards):
        live = self.jack_out() or (self.hand.is_passing and bool(self.jack))
        return live and self.your(*cards) and all(beats(card, "JD") for card in cards)

    def jack_threats(self, cards):
        return bool(self.jack & self.own) and set(cards) == {c for c in self.out if beats(c, "JD")}

    def jack_guards(self, count):
        return bool(self.jack & self.own) and count == len(self.suit(self.own, "D")) - 1

    def gives_jack(self, seat, certain):
        safe = not certain or not any(beats(other, self.top[1]) for other in self.behind)
        loses = not beats("JD", self.top[1])
        return bool(self.jack & self.own) and loses and seat == self.top[0] and safe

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
        penalty = self.measured("trick_points", move, versus)[0]
        bonus = 10 * self.measured("jack_this_trick", move, versus)[0]
        return abs(spoken_amount(self.words) - penalty) <= 0.5 and bonus < 0.25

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
        gap = round(self.evaluation.gap(move, advice).points, 2)
        return advice == self.advice.move and (abs(gap) <= 0.1 if level else 0.1 < gap < 0.75)

    def too_close(self, move, other):
        gap = self.evaluation.gap(move, other)
        return move != other and abs(gap.points) <= max(0.31, min(gap.error, 0.5))

    # The two tables, and the error

    def these_players(self, level):
        return level == self.evaluation.players.level and level in self.words

    def sound_against_good_players(self, move):
        return not is_clear(self.evaluation.good_table.loss(move))

    def fine_here(self, move, level, surely):
        advice = self.advice.move
        is_open = self.may_be_better(advice, move) and not self.evaluation.keeps_alive(move, advice)
        is_sound = not is_clear(self.evaluation.loss(move, advice))
        return self.these_players(level) and is_sound and surely != is_open

    def rival_is_sound(self, rival, move):
        return self.sound_against_good_players(rival)

    def better_here(self, advice, move, level):
        return self.these_players(level) and is_clear(self.evaluation.gap(move, advice))

    def better_against_good_players(self, other, move, clearly):
        loss, right = map(self.evaluation.good_table.loss, (move, other))
        return right.points < 0.11 and loss.points > 0.49 and clearly == is_clear(loss)

    def good_players_punish(self, move, other):
        is_mistake = self.evaluation.good_table.loss(move).points > 1.49
        return is_mistake and self.better_against_good_players(other, move, True)

    def may_be_better(self, advice, move):
        is_open = self.cost_unsettled(move) or is_wide(self.evaluation.loss(move, advice))
        return advice == self.advice.move and is_open

    def cost_unsettled(self, move):
        verdict = self.advice.verdict(move)
        return is_wide((verdict.loss, verdict.uncertainty))

    # The end of the game

    def played_on(self, card):
        """The real deal, with the rest of the trick played high and played low."""
        for end in (0, -1):
            hand = self.hand.after(self.me, [card])
            while len(hand.plays) % 4:
                hand = hand.after(hand.turn, [legal_cards(hand.view(hand.turn))[end]])
            yield hand

    def trick_reaches(self, card, seat, points, queen, total):
        cards, taker = [card, *(played for _, played in self.table)], seat or self.me
        wins = all(winner(hand.plays[-4:])[0] == taker for hand in self.played_on(card))
        adds_up = total == self.so_far()[taker] + points >= self.hand.rules.target
        return wins and adds_up and (points, queen) == (worth(cards), "QS" in cards)

    def stands_on(self, seat, total, target):
        return total == self.so_far()[seat or self.me] and target == self.hand.rules.target

    def ends_for_sure(self, card, won_by):
        for hand in self.played_on(card):
            while not hand.is_over:
                hand = hand.after(hand.turn, legal_cards(hand.view(hand.turn))[:1])
            totals = tuple(self.totals[seat] + hand.taken[seat] for seat in ORDER)
            if hand.shooter or hand.rules.winners(totals) != (won_by,):
                return False
        return self.evaluation.evidence((card,)).loses_game > 0.999

    def likely_lost(self, losing, saving, leader):
        mine, theirs = self.evaluation.compare(losing, saving)
        now = self.so_far()
        ahead = not leader or now[leader] < now[self.me] + mine.points_to[self.me] + 10
        return mine.loses_game > 0.79 and theirs.loses_game < mine.loses_game and ahead

    def moon_ends_it(self, losing, saving, shooter):
        return self.measured(shooter, losing, saving)[0] > 0.5 and self.likely_lost(
            losing, saving, None
        )

    def reprieve(self, saving, losing, goes_on):
        mine, theirs = self.evaluation.compare(saving, losing)
        hope = 1 - mine.ends_game if goes_on else mine.win_game
        return hope > 0 and mine.loses_game < theirs.loses_game
