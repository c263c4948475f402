"""What each kind of fact says, as a check on the real deal `d`. `f` has the fact's slots."""

from tests.coach.real_deal import beats, is_clear, is_wide, of, winner, worth
from tutor.game.legality import legal_cards

BIG = {"KS", "AS"}


def mine(d, *groups):
    return all(set([cards] if isinstance(cards, str) else cards or ()) <= d.own for cards in groups)


def guards(d, f, passed=()):
    return f.guards == len(d.low_spades - set(passed))


def kept_guards(d, f):
    return guards(d, f, f.passed)


def left(d, f, card=None):
    return f.left == len(of(card or f.card, d.out))


def queen_may_come(d, f):
    return not f.queen or "QS" in d.out


def if_sure_wins(d, f):
    return d.is_ahead(f.card) and (not f.sure or d.wins(f.card))


def if_sure_loses(d, f):
    return not f.sure or d.loses(f.card)


def no_moon_of_mine(d, _):
    return not d.taken[d.me] and sum(map(bool, d.taken.values())) <= 1


def my_moon(d, _):
    return d.has_all(d.me)


def gets_pass(d, f):
    return f.seat == d.others[{"left": 0, "across": 1, "right": 2}[d.hand.direction]]


def spared(d, f):
    def had_a_chance(seat, trick):
        at = [player for player, _ in trick].index(seat)
        cards = [card for _, card in trick]
        return cards[at][1] != cards[0][1] or (cards[0][1] == "S" and BIG & set(cards[:at]))

    tricks = [d.done[f.trick - 1]] if f.trick else d.done[1:]
    chances = all(any(had_a_chance(seat, trick) for trick in tricks) for seat in f.seats)
    return chances and sum(d.search.chance_holds(seat, ["QS"]) for seat in f.seats) < 0.2


def chances(d, f):
    sides = d.search.compare(*f.moves)
    event, seat = f.event.kind, f.event.slots.get("seat")
    field = "other_moon" if event == "their_moon" else event
    return [f.good, f.bad] == [s.moon_by[seat] if seat else getattr(s, field) for s in sides]


def likely_lost(d, f):
    saving, losing = d.search.compare(*f.moves)
    is_ahead = not f.leader or d.totals[f.leader] < d.totals[d.me] + losing.points_to[d.me] + 10
    takes_queen = not f.takes_queen or losing.queen > 0.999
    return losing.loses_game > max(0.79, saving.loses_game) and is_ahead and takes_queen


def trick_ends_game(d, f):
    taker, lines = f.seat or d.me, list(d.trick_after(f.card))
    cards = [f.card, *(card for _, card in d.table)]
    adds_up = f.total == d.totals[taker] + worth(cards) >= d.rules.target
    takes = all(winner(line.plays[-4:])[0] == taker for line in lines)
    is_sure = not f.winner or d.search.evidence((f.card,)).loses_game > 0.999
    return adds_up and takes and f.queen == ("QS" in cards) and is_sure and likely_lost(d, f)


def next_lead(d, f):
    evidence = d.search.evidence((f.played,))
    return mine(d, f.first, f.second) and f.first != f.played and evidence.win_trick > 0.5


def only_worse(d, f):
    better, worse = ([end.margin(d.me) for end in d.endings(card)] for card in (f.card, f.other))
    return max(better) <= min(worse)


def other_move(f):
    return f.other.slots["move"]


def is_open(d, f):
    verdict = d.advice.verdict(f.move)
    return is_wide((verdict.loss, verdict.uncertainty))


def better_against_good(d, f):
    loss, right = map(d.search.good_table.loss, (f.move, other_move(f)))
    is_punished = is_clear(loss) and round(loss.points, 2) >= 1.5
    is_fine = not is_clear(d.search.loss(f.move, d.advice.move))
    return (
        is_fine and right.points < 0.11 and (f.clearly, f.punished) == (is_clear(loss), is_punished)
    )


# fmt: off
CHECKS = {
    # The steps of a deduction, and other pieces
    "has_passed_card": lambda d, f: f.held in d.held[f.seat] & set(d.hand.passed(d.me)),
    "has_by_count": lambda d, f: f.held in d.held[f.seat],
    "only_one_follows": lambda d, f: of(f.held, d.out) <= d.held[f.seat] and f.held in d.out,
    "follows_by_count": lambda d, f: of(f.suit, d.held[f.seat]),
    "shown_void": lambda d, f: (not of(f.suit, d.held[f.seat])
        and [*d.done, d.table][f.trick - 1][0][1][1] == f.suit
        and dict([*d.done, d.table][f.trick - 1])[f.seat][1] != f.suit),
    "void_by_count": lambda d, f: not of(f.suit, d.held[f.seat]) and set(f.passed) <= d.held[f.to],
    "passed_you_suit": lambda d, f: (set(f.given) <= of(f.suit, d.hand.passed(f.seat))
        and d.search.chance_holds(f.seat, of(f.suit, d.out)) < 0.8),
    "spared_the_queen": spared,
    "last_to_play": lambda d, f: not d.after and "QS" in d.out,
    "under": lambda d, f: f.top == d.top and d.ducks(f.card),
    "queen_cannot_fall": lambda d, f: "QS" not in d.out and f.mine == ("QS" in d.own),
    "queen_not_behind": lambda d, f: "QS" in d.out - d.behind,
    "nothing_can_fall": lambda d, f: not d.can_add_points(f.suit),
    "fresh_suit": lambda d, f: all(trick[0][1][1] != f.suit for trick in d.done),
    "plenty_out": lambda d, f: left(d, f, f.suit) and f.left > 6,
    "has_every_point": lambda d, f: d.has_all(f.seat) and f.points == d.taken[f.seat] > 0,
    "stands_on": lambda d, f: (f.total, f.target) == (d.totals[f.seat or d.me], d.rules.target),
    "waits_for_suit": lambda d, f: "QS" in d.own and not of(f.suit, d.own) and of(f.suit, d.out),
    "waits_to_throw": lambda d, f: not of(f.suit, d.own) and of(f.suit, d.out),
    "no_good_lead": lambda d, f: all(d.under(card) or not d.above(card) or worth([card])
        or card[1] == "S" or card in d.jack for card in d.own - {f.played}),
    "queen_threatens": lambda d, f: "QS" in d.out,
    "only_winners": lambda d, f: not any(map(d.above, d.own - {f.played})),
    "one_good_lead": lambda d, f: mine(d, f.low) and d.above(f.low),
    "wins": lambda d, f: (d.wins(f.card) and f.points == d.on_table + worth([f.card])
        and f.jack == d.jack_down and (f.more or not d.can_add_points(f.card))),
    "gift": lambda d, f: (not d.is_ahead(f.card) and f.points == worth([f.card]) > 0
        and (not f.seat or (f.seat == d.top[0] and not d.above(d.top[1]) & d.behind))),
    "stands_alone": lambda d, f: not d.below(f.high) - {"QS"} and CHECKS["stands_high"](d, f),
    "stands_high": lambda d, f: (f.beats == len(d.under(f.high)) > 0 and left(d, f, f.high)
        and f.top != bool(d.above(f.high))),
    "no_low_card": lambda d, f: (not d.below(f.lowest) - {"QS"} and left(d, f, f.high)
        and f.beats == len(d.under(f.lowest)) and f.all == (f.beats == f.left)),
    "thin_cover": lambda d, f: (set(f.lower) == d.below(f.high) - {"QS"}
        and f.top != bool(d.above(f.high))),
    "then_lead": lambda d, f: (next_lead(d, f) and (not f.smokes or "QS" in d.out)
        and (not f.empties or of(f.first, d.own) <= {f.first, f.played})),
    "then_moon": next_lead,
    "the_card": lambda d, f: mine(d, f.move),
    "the_pass": lambda d, f: set(f.cards) <= set(f.move) <= d.own - set(f.instead),
    "these_players": lambda d, f: d.search.players.level == ("casual" if f.casual else "beginner"),

    # The trick
    "queen_may_fall": lambda d, f: (f.seat in d.after and "QS" in d.held[f.seat]
        and not (f.void and of(f.card, d.held[f.seat])) and d.is_ahead(f.card)),
    "void_behind": lambda d, f: (f.seat in d.after and not of(f.card, d.held[f.seat])
        and if_sure_wins(d, f) and queen_may_come(d, f)),
    "likely_void": lambda d, f: f.why.slots["seat"] in d.after and queen_may_come(d, f),
    "running_out": lambda d, f: (left(d, f) and queen_may_come(d, f)
        and not (f.certain and all(of(f.card, d.held[seat]) for seat in d.after))),
    "more_to_play": lambda d, f: list(f.seats) == d.after and queen_may_come(d, f),
    "must_be_beaten": lambda d, f: (f.seat in d.after
        and set() < of(f.card, d.held[f.seat]) <= d.above(f.card)),
    "too_few_under": lambda d, f: (all(of(f.card, d.held[seat]) for seat in f.seats)
        and set(f.under) == d.under(f.card) and d.loses(f.card)),
    "ducks": lambda d, f: (CHECKS["loses_high"](d, f) and f.points == d.on_table + worth([f.card])),
    "loses_high": lambda d, f: (f.top == d.top and d.ducks(f.card) and not (f.highest and any(
        d.ducks(c) and beats(c, f.card) for c in of(f.card, d.own) - {"QS"}))),
    "first_trick": lambda d, f: not d.done and not d.on_table and beats(f.card, f.lower),
    "last_and_clean": lambda d, f: (not d.after and d.wins(f.card)
        and not d.on_table + worth([f.card])),
    "under_the_queen": lambda d, f: beats("QS", f.card) and "QS" in d.out,
    "cheap_trick": lambda d, f: not d.on_table + worth([f.card]) and d.is_ahead(f.card),
    "cheaper_now": lambda d, f: d.after and d.is_ahead(f.card),
    "wins_anyway": lambda d, f: (beats(f.card, f.lower) and d.is_ahead(f.lower)
        and (not f.sure or d.wins(f.lower)) and f.no_duck != any(map(d.ducks, d.own))),
    "may_be_beaten": lambda d, f: (list(f.seats) == d.after and f.higher == len(d.above(f.card)) > 0
        and f.no_duck != any(map(d.ducks, d.own))),
    "pays_now": lambda d, f: f.points == d.on_table + worth([f.card]) and f.last != bool(d.after),
    "wins_for_a_void": lambda d, f: set(f.short) == of(f.suit, d.own) and "QS" in d.own,
    "takes_points": lambda d, f: d.wins(f.card) and d.on_table,
    "may_take_points": lambda d, f: (f.top == d.top and d.is_ahead(f.card)
        and f.points == d.on_table + worth([f.card])),
    "wins_the_lead": if_sure_wins,
    "low_is_better_kept": lambda d, f: (beats(f.other, f.card)
        and d.under(f.other) > d.under(f.card) and (not f.both_lose or d.ducks(f.other))),
    "no_hurry": lambda d, f: set() < set(f.lower) <= d.below(f.card) - {"QS"},

    # Leads and discards
    "empties_suit": lambda d, f: (of(f.card, d.own) == {f.card, *f.rest} and of(f.card, d.out)
        and mine(d, f.thrown)),
    "exit_is_better_kept": lambda d, f: (len(d.above(f.card)) > len(d.under(f.card))
        and not (f.sure and d.under(f.card))
        and not (f.last and any(d.above(c) and not d.under(c) for c in d.own - {f.card}))),
    "bares_it": lambda d, f: d.below(f.high) == {f.card} and d.under(f.high),
    "throws_danger": lambda d, f: (d.is_discard(f.card) and d.under(f.card)
        and f.heart == (f.card[1] == "H")),
    "throws_a_point": lambda d, f: d.is_discard(f.card) and f.card[1] == "H",
    "throws_dead_card": lambda d, f: not of(f.card, d.out),
    "dead_can_wait": lambda d, f: not of(f.card, d.out),
    "dead_lead": lambda d, f: not of(f.card, d.out) and not d.table,
    "can_be_spared": lambda d, f: f.count == len(of(f.card, d.own)) - 1,
    "has_an_equal": lambda d, f: mine(d, f.twin) and d.under(f.twin) == d.under(f.card),
    "seldom_led": left,
    "smaller_danger": lambda d, f: f.higher == len(d.above(f.card)),
    "cheaper_than_hearts": lambda d, f: f.card[1] != f.other[1] == "H",
    "sure_loser": lambda d, f: (d.loses(f.card) and not d.under(f.card)
        and f.heart == (f.card[1] == "H")),
    "likely_loser": lambda d, f: (f.higher == len(d.above(f.card)) > 0
        and set(f.under) in (set(), d.under(f.card)) and set(f.over) in (set(), d.above(f.card))),
    "best_chance_to_lose": lambda d, f: (d.above(f.card) and f.sure == (not d.under(f.card))
        and set(f.over) in (set(), d.above(f.card))),
    "exit_comes_last": lambda d, f: (mine(d, f.first) and d.above(f.first)
        and not d.under(f.first) and queen_may_come(d, f) and f.draws == bool(of(f.card, d.out))),
    "dead_card_first": lambda d, f: not of(f.card, d.out) and not d.table,
    "middle_first": lambda d, f: (f.higher == len(d.above(f.card)) > 0 and mine(d, f.kept)
        and any(beats(f.card, low[0] + f.card[1]) for low in d.own)),
    "holder_must_follow": lambda d, f: "QS" in d.held[f.seat] and of(f.card, d.held[f.seat]),
    "cashes_winner": lambda d, f: (not d.above(f.card) and left(d, f)
        and (f.all_may_follow or not all(of(f.card, cards) for cards in d.held.values()))),
    "risky_card_first": lambda d, f: not d.table and d.under(f.card),
    "likely_winner": lambda d, f: (if_sure_wins(d, f) and left(d, f)
        and f.beats == len(d.under(f.card))),

    # The queen
    "throws_queen": lambda d, f: f.card == "QS" and d.is_discard("QS"),
    "drops_queen": lambda d, f: f.card == "QS" and f.top == d.top and d.ducks("QS"),
    "offers_queen": lambda d, f: set() < set(f.higher) == d.above("QS") and if_sure_loses(d, f),
    "queen_cheaply": lambda d, f: d.search.evidence((f.card,)).queen > 0.5,
    "throws_catcher": lambda d, f: f.card in BIG and "QS" in d.out and guards(d, f),
    "catcher_goes": lambda d, f: f.card in BIG and (d.ducks(f.card) or "QS" in d.out - d.behind),
    "risks_catcher": lambda d, f: f.card in BIG and "QS" in d.out and guards(d, f),
    "cannot_catch": lambda d, f: beats("QS", f.card) and "QS" in d.out,
    "smokes_out": lambda d, f: beats("QS", f.card) and "QS" in d.out and not d.table,
    "forces_queen": lambda d, f: of("S", d.out) == {"QS"} and beats("QS", f.card),
    "higher_spade_first": lambda d, f: beats("QS", f.card) and d.below(f.card) and "QS" in d.out,
    "draws_spades": lambda d, f: "QS" in d.own and left(d, f),
    "keeps_her_back": lambda d, f: "QS" in d.own - {f.card},
    "own_queen": lambda d, f: (f.card == "QS" and if_sure_wins(d, f)
        and set(f.higher) == d.above("QS")),
    "catches_queen": lambda d, f: (f.card in BIG and "QS" in d.out and d.is_ahead(f.card)
        and set(f.seats) <= set(d.after) and (not f.where or "QS" in d.behind)),
    "keeps_queen": lambda d, f: "QS" in d.own - {f.card} and guards(d, f, [f.card]),
    "keeps_catcher": lambda d, f: f.other in BIG and "QS" in d.out,
    "queen_can_wait": lambda d, f: left(d, f) and f.spades == len(of("S", d.own)) - 1,
    "catcher_can_wait": guards,
    "spends_guard": lambda d, f: (f.left == len(of("S", d.own) - {f.card, *f.big})
        and mine(d, f.big) and "QS" in (d.own if f.queen else d.out)),
    "leaves_queen_alone": lambda d, f: (of("S", d.own) == {"QS", f.card}
        and set(f.higher) == d.above("QS")),
    "invites_queen": lambda d, f: f.card in BIG and "QS" in d.out and d.is_ahead(f.card),
    "helps_her_holder": lambda d, f: "QS" in d.out and f.card[1] != "S",

    # The moon
    "splits_points": lambda d, f: no_moon_of_mine(d, f) and not d.has_all(d.top[0]),
    "leads_to_split": lambda d, f: (no_moon_of_mine(d, f) and worth([f.card])
        and set(f.over) in (set(), d.above(f.card))),
    "takes_a_point": lambda d, f: (no_moon_of_mine(d, f) and if_sure_wins(d, f)
        and d.on_table + worth([f.card])),
    "gets_in": lambda d, f: no_moon_of_mine(d, f) and d.is_ahead(f.card),
    "keeps_hope": no_moon_of_mine,
    "spends_stopper": lambda d, f: no_moon_of_mine(d, f) and d.under(f.card),
    "keeps_stopper": lambda d, f: no_moon_of_mine(d, f) and mine(d, f.high) and d.under(f.high),
    "bares_stopper": lambda d, f: no_moon_of_mine(d, f) and f.card in d.below(f.high),
    "feeds_shooter": lambda d, f: d.has_all(f.seat) and f.seat == d.top[0] and worth([f.card]),
    "lets_it_run": lambda d, f: d.has_all(f.seat) and f.seat == d.top[0] and d.ducks(f.card),
    "needless_block": lambda d, f: (d.has_all(f.seat) and mine(d, f.stopper)
        and any(table.compare((f.other,), (f.card,))[0].other_moon < 0.2
            for table in (d.search, d.search.good_table))),
    "moon_is_on": lambda d, f: my_moon(d, f) and f.points == d.taken[d.me] and mine(d, f.tops),
    "moon_sheds_loser": lambda d, f: not d.is_ahead(f.card) and (not f.loser or d.above(f.card)),
    "moon_keeps_control": lambda d, f: d.wins(f.card) and f.points == d.on_table,
    "moon_loses_early": lambda d, f: d.above(f.card) and not d.table,
    "moon_best_try": my_moon,
    "moon_loses_point": lambda d, f: if_sure_loses(d, f) and d.on_table + worth([f.card]),
    "moon_loses_lead": if_sure_loses,
    "moon_spends_winner": my_moon,
    "moon_stays_open": lambda d, f: my_moon(d, f) and f.chance > 0.03,
    "ends_their_moon": lambda d, f: d.has_all(f.seat) and d.top[0] != f.seat,
    "moon_anyway": lambda d, f: (d.has_all(f.seat) and mine(d, f.stopper)
        and (not f.stopper or d.search.evidence(f.move).moon_by[f.seat] < 0.8)
        and (not f.unlikely or d.search.evidence(f.move).moon_by[f.seat] < 0.25)),
    "moon_out_of_reach": lambda d, f: d.has_all(f.seat) and all(
        d.search.evidence(move).moon_by[f.seat] > 0.9 for move in d.search.moves),
    "moon_on_course": lambda d, f: my_moon(d, f) and d.search.evidence(f.move).own_moon > 0.8,
    "moon_try": lambda d, f: my_moon(d, f) and f.chance > 0.1 and other_move(f) == d.advice.move,
    "moon_warning": lambda d, f: d.has_all(f.seat) and mine(d, f.stopper),

    # The pass, which is in `f.passed`
    "passes_queen": lambda d, f: {"QS", *f.catchers} <= set(f.passed) and guards(d, f),
    "passes_catchers": lambda d, f: set(f.cards) <= BIG and "QS" in d.out and guards(d, f),
    "passes_high": lambda d, f: set(f.cards) <= BIG,
    "passes_suit": lambda d, f: (set(f.cards) == of(f.suit, d.own)
        and (not f.queen or "QS" in d.own)),
    "passes_danger": lambda d, f: (set(f.lower) in (set(), d.below(f.cards[0]))
        and f.bare == all(card[0] not in "23456" for card in of(f.suit, d.own))),
    "shortens_suit": lambda d, f: {*f.cards, *f.left} == of(f.suit, d.own),
    "passes_two": lambda d, f: f.two == "2C" and f.club in of("C", d.own),
    "passes_weak_heart": lambda d, f: (gets_pass(d, f)
        and (not f.stopper or beats(f.stopper, f.cards[-1]))),
    "keeps_guarded_queen": lambda d, f: (f.spades == len(of("S", d.own) - set(f.passed)) - 1
        and f.left == (d.hand.direction == "left")),
    "keeps_catcher_behind": lambda d, f: (gets_pass(d, f) and f.seat == d.others[2]
        and "QS" in f.passed),
    "keeps_guarded_catcher": lambda d, f: (set(f.big) <= BIG & d.own
        and f.guards <= len(d.low_spades)),
    "keeps_covered": lambda d, f: set(f.lows) <= d.below(f.high) and mine(d, f.high),
    "keeps_first_club": lambda d, f: f.high in of("C", d.own) and "2C" not in d.own,
    "passes_for_moon": lambda d, f: mine(d, f.tops) and (f.long or 0) <= len(of(f.suit, d.own)),
    "passes_guards": lambda d, f: (set(f.cards) <= d.low_spades and kept_guards(d, f)
        and mine(d, f.big)),
    "passes_low_spades": lambda d, f: set(f.cards) <= d.low_spades and queen_may_come(d, f),
    "keeps_big_spade": lambda d, f: kept_guards(d, f) and set(f.big) <= d.own - set(f.passed),
    "queen_need_not_go": lambda d, f: gets_pass(d, f) and f.spades == len(of("S", d.own)) - 1,
    "passes_low_card": lambda d, f: f.low in f.passed and f.low[0] in "23456",
    "passes_stopper": lambda d, f: gets_pass(d, f) and f.high in of("H", f.passed),
    "passes_winners": lambda d, f: set(f.card) <= set(f.passed),

    # The jack
    "takes_jack": lambda d, f: d.jack_down and if_sure_wins(d, f),
    "plays_jack": lambda d, f: (f.card in d.jack
        and (set(f.threats) == d.above("JD") or d.wins("JD"))),
    "over_the_jack": lambda d, f: d.jack & d.out and beats(f.card, "JD"),
    "gets_in_for_jack": lambda d, f: d.jack & d.own and not d.above("JD"),
    "draws_jack_threats": lambda d, f: d.jack & d.own and set(f.threats) == d.above("JD"),
    "stays_in_the_hunt": lambda d, f: d.jack & (d.own if f.mine else d.out) and mine(d, f.catchers),
    "misses_jack": lambda d, f: d.jack_down and if_sure_loses(d, f),
    "loses_jack": lambda d, f: set(f.threats) == d.above("JD") if f.threats else d.loses("JD"),
    "jack_waits": lambda d, f: d.jack & d.own,
    "spends_jack_catcher": lambda d, f: d.jack & d.out and beats(f.card, "JD"),
    "bares_jack_catcher": lambda d, f: d.jack & d.out and mine(d, f.catchers),
    "bares_jack": lambda d, f: d.jack & d.own and set(f.threats) == d.above("JD"),
    "spends_way_in": lambda d, f: d.jack & d.own and d.under(f.card),
    "passes_jack": lambda d, f: d.jack & set(f.passed) and mine(d, f.catchers),
    "keeps_jack": lambda d, f: d.jack & d.own - set(f.passed),
    "keeps_jack_catcher": lambda d, f: d.jack & d.out and set(f.catchers) <= d.own - set(f.passed),
    "gives_jack_away": lambda d, f: d.jack & set(f.passed) and gets_pass(d, f),
    "passes_jack_catcher": lambda d, f: d.jack & d.out and all(beats(c, "JD") for c in f.cards),
    "passes_diamonds": lambda d, f: d.jack & (d.own if f.mine else d.out) and mine(d, f.cards),

    # The score
    "aims_at_rival": lambda d, f: (f.yours == d.totals[d.me] and f.ahead == (f.yours <= f.theirs)
        and f.theirs == d.totals[f.seat] == min(d.totals[seat] for seat in d.others)
        and (not f.direct or d.top[0] == f.seat)),
    "times_the_end": lambda d, f: (f.ahead == all(d.totals[d.me] < d.totals[s] for s in d.others)
        and (not f.near or (f.near == d.top[0] and f.ahead == bool(worth([f.card]))))),
    "moon_for_the_game": lambda d, f: my_moon(d, f) and min(d.totals.values()) < d.totals[d.me],
    "moon_subtracts": lambda d, f: d.rules.moon == "subtract" and no_moon_of_mine(d, f),
    "breaks_hearts": lambda d, f: (not d.rules.queen_breaks_hearts and f.card[1] == "H"
        and sum(d.taken.values()) + d.on_table == 13 and "QS" not in d.own | d.out),
    "trick_ends_game": trick_ends_game,
    "likely_ends_game": likely_lost,
    "reprieve": lambda d, f: (s := d.search.compare(*f.moves))[0].loses_game < s[1].loses_game,

    # Verdicts, counting and odds
    "forced": lambda d, f: legal_cards(d.advice.view) == (f.card,),
    "all_points_taken": lambda d, f: (sum(d.taken.values()) == 26
        and not (d.jack_down or d.jack & (d.own | d.out))),
    "all_the_same": lambda d, f: len({end.margin(d.me) for card in legal_cards(d.advice.view)
        for end in d.endings(card)}) == 1,
    "equal_cards": lambda d, f: (len({(d.ducks(c), len(d.above(c)), c[1]) for c in f.cards}) == 1
        and len({(worth([c]), c in d.jack) for c in f.cards}) == 1),
    "sound_card": lambda d, f: d.advice.grade((f.card,)).is_sound,
    "sound_pass": lambda d, f: d.advice.grade(f.move).is_sound,
    "instead": lambda d, f: f.better.slots["move"] == d.advice.move,
    "does_better": lambda d, f: (d.search.gap(f.move, other_move(f)).points > 0
        or d.search.outdoes(other_move(f), f.move)),
    "shade_worse": lambda d, f: (CHECKS["does_better"](d, f) and d.advice.grade(f.move).is_sound
        and (not f.these or d.search.good_table.loss(f.move).points > 0.49)),
    "as_good": lambda d, f: (gap := round(d.search.gap(f.move, other_move(f)).points, 2)) < 0.75
        and f.level == (gap <= 0.1),
    "little_to_choose": lambda d, f: abs(d.search.gap(f.cards[:1], f.cards[1:]).points) <= 0.5,
    "cost_unsettled": is_open,
    "may_be_better": lambda d, f: is_open(d, f) or is_wide(d.search.loss(f.move, other_move(f))),
    "better_here": lambda d, f: (is_clear(d.search.gap(f.move, other_move(f)))
        and not is_clear(d.search.good_table.loss(f.move))),
    "better_against_good": better_against_good,
    "worse_against_good": better_against_good,
    "gamble_pays_here": lambda d, f: (d.search.gap(other_move(f), f.move).points < -0.99
        and d.search.good_table.loss(other_move(f)).points > 0.49),
    "sure_moon": lambda d, f: all(end.shooter == d.me for end in d.endings(f.card)),
    "sure_clear": lambda d, f: d.more_points(f.card) == {0},
    "sure_totals": lambda d, f: ((d.more_points(f.card), d.more_points(f.other))
        == ({f.more}, {f.others})),
    "wins_once": lambda d, f: (d.more_points(f.high), d.more_points(f.low)) == ({f.now}, {f.later}),
    "only_worse": only_worse,
    "odds": chances,
    "saves_hearts": lambda d, f: ((s := d.search.compare(*f.moves))[1].hearts - s[0].hearts
        == f.hearts),

    # The plan for the round
    "safe_empty_suit": lambda d, f: not of(f.suit, d.own) and of(f.suit, d.out),
    "safe_queen": lambda d, f: "QS" in d.own and f.spades == len(of("S", d.own)) - 1 >= 2,
    "safe_spades": lambda d, f: "QS" in d.out and of("S", d.own) == d.low_spades,
    "safe_suit": lambda d, f: set(f.lows) <= of(f.suit, d.own) and all(map(d.above, f.lows)),
    "safe_cards": lambda d, f: mine(d, f.lows) and all(map(d.above, f.lows)),
    "safe_winners": lambda d, f: mine(d, f.tops) and not any(map(d.above, f.tops)),
    "nothing_safe": lambda d, f: all(d.under(c) or not d.above(c) or c in d.jack for c in d.own),
    "danger_queen": lambda d, f: ("QS" in d.own and f.spades == len(of("S", d.own)) - 1
        and f.led == bool(of("S", d.out))),
    "danger_catcher": lambda d, f: set(f.big) == BIG & d.own and "QS" in d.out and guards(d, f),
    "danger_card": lambda d, f: mine(d, f.high) and d.under(f.high),
    "danger_loser": lambda d, f: my_moon(d, f) and (not f.weak or d.above(f.weak)),
    "danger_moon": no_moon_of_mine,
    "plan_smoke": lambda d, f: "QS" in d.out and d.low_spades,
    "plan_throw": lambda d, f: (f.too or set(f.first) == of(f.suit, d.own)) and mine(d, f.high),
    "plan_take_jack": lambda d, f: (d.jack_down or f.card in d.jack) and d.is_ahead(f.card),
    "plan_now": lambda d, f: (f.high,) == d.advice.move,
    "plan_queen": lambda d, f: ("QS" in d.own and f.higher == bool(d.above("QS"))
        and f.spades == len(of("S", d.own)) - 1),
    "plan_catcher": lambda d, f: f.high in BIG & d.own and "QS" in d.out,
    "plan_shed": lambda d, f: mine(d, f.high) and (not f.under or d.above(f.high)),
    "plan_jack": lambda d, f: d.jack & (d.out if f.catchers else d.own) and mine(d, f.catchers),
    "plan_stop_moon": lambda d, f: d.has_all(f.seat) and mine(d, f.stopper),
    "plan_moon": lambda d, f: my_moon(d, f) and mine(d, f.weak),
}
# fmt: on
STATE_NOTHING = {
    *("act", "it", "moon_costs", "moon_pays", "think", "usually_right"),
    *("queen", "jack", "own_moon", "their_moon", "win_game", "loses_game"),
    *("no_danger", "plan_play_out", "plan_keep_losing"),
}
"""With the tips and the short lines: advice, or parts of a fact that is checked whole."""


def states_nothing(kind):
    return kind in STATE_NOTHING or kind.startswith(("tip_", "short_"))


class Slots:
    def __init__(self, slots):
        self.slots = slots

    def __getattr__(self, name):
        return self.slots.get(name)


def falsehoods(deal, found):
    """The fact, and each that backs it, unless it is true of the deal."""
    slots = Slots(found.slots)
    cards = (slots.card, slots.other if not hasattr(slots.other, "kind") else ())
    if not states_nothing(found.kind) and not (
        mine(deal, *cards) and CHECKS[found.kind](deal, slots)
    ):
        yield found
    for value in found.slots.values():
        if hasattr(value, "kind"):
            yield from falsehoods(deal, value)
