import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from tests.positions import lopsided_deal, states, view_of, views
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.advisor.kernel.tallies import fill_margins
from tutor.advisor.players import players_at
from tutor.advisor.sampling import Sampler, hand_from, sample_hand
from tutor.advisor.search import evaluate
from tutor.advisor.winning import choose_moon, totals_after, win_chances
from tutor.errors import Refusal
from tutor.game.cards import DECK, PENALTY_CARDS, in_suit
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards, refusal_of
from tutor.game.levels import LEVELS
from tutor.game.rules import Rules
from tutor.game.scoring import added, shooter_of
from tutor.game.seats import SEATS

BARE_QUEEN = view_of("3C 5C 8C 9C 2D 5D 7D 9D 2H 4H 6H 8H QS", direction="right")
HOUSE_RULES = [
    Rules(),
    Rules(hearts_instead_of_queen=True),
    Rules(points_on_first_trick=True),
    Rules(jack_of_diamonds=True),
    Rules(lead_hearts_any_time=True),
    Rules(queen_breaks_hearts=False, pass_order="none"),
    Rules(queen_lead_needs_broken_hearts=True),
    Rules(queen_lead_needs_broken_hearts=True, jack_of_diamonds=True, points_on_first_trick=True),
]


def numbers(search):
    return [(move, search.gap(move, search.moves[0])) for move in search.moves]


def replayed(hand):
    """The same hand by checked moves, which fails if any of them was illegal."""
    again = hand.before_pass()
    for seat, move in zip(SEATS, hand.passes, strict=True):
        again = again.after(seat, move) if move else again
    for seat, card in hand.plays:
        again = again.after(seat, [card])
    return again


@pytest.mark.parametrize("seed", range(8))
def test_sampled_deals_never_contradict_the_view(seed):
    rules = HOUSE_RULES[seed]
    for view in views(seed, rules=rules, deal=lopsided_deal if seed % 3 else random_deal)[::5]:
        sampler = Sampler(view, seed, 40, players_at(LEVELS[seed % 3]))
        sampler.extend(3)
        for deal in sampler.deals[:3]:
            hand = hand_from(view, deal)
            assert hand.view(view.seat) == view
            assert replayed(hand) == hand


def test_deals_are_weighted_by_what_a_player_did():
    # North and East played other spades under West's ace. With the queen, either would drop her.
    view = view_of(
        "5C 9C 3D 6D 2H 4H 7H TH 2S 3S 7S", "W: 2C KC QC AC", "S: 8S AS JS KS", "W: 4D 5D 9D"
    )
    search = evaluate(view)
    assert search.chance_holds("W", ["QS"]) > 1.5 * (1 / 3)


def test_no_deal_gives_a_player_a_suit_that_they_have_run_out_of():
    view = view_of(
        "5C 9C 3D 6D 2H 4H 7H TH 2S 3S 7S", "W: 2C 3C 4C AC", "S: 9D 6C AD 2D", "N: 4D 5D"
    )
    search = evaluate(view)
    assert search.chance_holds("W", ["KD", "QD"]) == 0


def test_two_deals_with_one_view_get_one_answer():
    real = list(states(2))[20]
    view = real.view(real.turn)
    other = sample_hand(view, seed=5)
    assert other.deal != real.deal
    assert numbers(evaluate(other.view(view.seat))) == numbers(evaluate(view))


def test_the_seed_varies_the_sampling_and_threads_do_not():
    with ThreadPoolExecutor(3) as pool:
        first, again, other = pool.map(lambda s: numbers(evaluate(BARE_QUEEN, s, QUICK)), (1, 1, 2))
    assert first == again != other


def test_any_pass_is_judged_without_changing_the_rest():
    search, careless = evaluate(BARE_QUEEN), ("3C", "2D", "2H")
    before = numbers(search)
    assert "QS" in search.moves[0]
    assert careless not in search.moves
    assert search.gap(careless, search.moves[0]).points > 1.5
    assert numbers(search) == before


def test_equivalent_cards_are_worth_the_same():
    view = view_of("5C 7C 9C TC 2D 3D 2H 3H 9S JS QS KS", "W: 2C 6C AC 3C", "E: 8C")
    search = evaluate(view, budget=QUICK)
    assert sorted(search.moves) == [(card,) for card in legal_cards(view)]
    assert search.gap(("5C",), ("7C",)) == (0, 0)
    assert search.gap(("9C",), ("5C",)) == search.gap(("TC",), ("7C",))


def test_evidence_and_a_punishing_deal_show_why_the_queen_must_not_win():
    view = view_of("5C 9C 2D 3D 8D 2H 3H 9H 2S 3S 4S QS", "W: 2C AC 4C 3C", "N: 5S 6S")
    search = evaluate(view, budget=QUICK)
    queen, low = search.compare(("QS",), ("4S",))
    assert queen.queen_this_trick > 0.3
    assert (low.win_trick, low.trick_points) == (0, 0)
    start, punished, spared = search.punishing_lines(("QS",), ("4S",))
    assert start.view("S") == view
    assert punished.margin("S") > spared.margin("S")


def test_the_moon_limit_keeps_advice_safe_and_marks_down_neither_plan():
    rng, tested = random.Random(3), 0
    while tested < 2:
        view = Hand(random_deal(rng), "left").view("S")
        if sum(card[0] in "AKQJ" for card in view.hand) < 8:
            continue
        full = evaluate(view)
        if not 0.4 < full.evidence(full.moves[0]).own_moon < 0.75:
            continue
        limited, tested = evaluate(view, moon_limit=True), tested + 1
        assert limited.evidence(limited.moves[0]).own_moon < 0.15
        assert limited.gap(full.moves[0], limited.moves[0]).points < 0.5


def test_a_certain_moon_is_advised_under_the_limit():
    view = view_of("KC QC AD KD AH KH QH JH TH AS KS QS", "W: 2C 3C 4C AC")
    search = evaluate(view, moon_limit=True)
    assert search.evidence(search.moves[0]).own_moon > 0.85


def test_late_in_a_game_it_does_not_end_a_game_that_it_would_lose():
    # South plays last with no diamonds, and West is winning the trick.
    view = view_of("5C 9C TC 2H 3H 8H 2S 3S 4S 5S 6S QS", "E: 2C 3C AC 4C", "W: AD 2D 3D")
    ahead = evaluate(replace(view, scores=(60, 60, 40, 90)))
    behind = evaluate(replace(view, scores=(40, 70, 44, 90)))
    assert ahead.for_score
    assert not evaluate(view, budget=QUICK).for_score
    assert ahead.moves[0] == ("QS",)
    assert behind.moves[0] != ("QS",)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(moon="subtract", tie="play_on", target=60),
        Rules(moon="choose", jack_of_diamonds=True),
    ],
)
def test_the_fast_scoring_agrees_with_the_rules(rules):
    scores = (40, 40, 55, 87)
    hearts = in_suit(DECK, "H")
    for cards in [
        ((), (), hearts, ["QS"]),
        (PENALTY_CARDS, (), (), ()),
        ((), (), (), PENALTY_CARDS),
        (hearts[:1], hearts[1:3], ["QS", *hearts[3:10]], hearts[10:]),
    ]:
        won = dict(zip(SEATS, map(set, cards), strict=True))
        won["W"].add("JD")
        jack, shooter = rules.scoring.jack_taker(won), shooter_of(won)
        taken, margins = list(Rules().scoring.taken(won).values()), np.empty(1)
        outcome = np.array([[*taken, -1, 3 if jack else -1]], np.int8)
        fill_margins(outcome, 0, True, margins)
        assert margins[0] == rules.scoring.margin(won, "N")
        chooses = shooter and rules.moon == "choose"
        moon = choose_moon(shooter, scores, rules, jack) if chooses else rules.moon
        totals = added(scores, rules.scoring.hand_scores(won, moon))
        jacks = np.array([[0, 0, 0, bool(jack)]], float)
        fast = totals_after(np.array([taken], float), jacks, scores, rules)
        assert tuple(fast[0]) == totals
        winners, chances = rules.winners(totals), win_chances(fast, rules)[0]
        assert chances.sum() == pytest.approx(1)
        certain = tuple(seat for seat, chance in zip(SEATS, chances, strict=True) if chance)
        assert certain == (winners or SEATS)


def test_a_shooter_ends_the_game_only_when_that_wins_it():
    rules = Rules(moon="choose")
    assert choose_moon("S", (30, 90, 40, 50), rules) == "add"
    assert choose_moon("S", (10, 90, 60, 50), rules) == "subtract"


@pytest.mark.parametrize("level", LEVELS)
def test_bots_obey_the_rules_with_lopsided_hands(level):
    for seed in range(6, 8) if level == "expert" else range(16):
        for view in views(seed, rules=HOUSE_RULES[seed % 8], deal=lopsided_deal):
            assert refusal_of(view, choose_move(view, level, budget=QUICK)) is None


def test_nothing_is_advised_out_of_turn():
    view = view_of("5C 9C JC 3D 6D JD 2H 4H 7H TH KH 7S KS", "N: 2C")
    for ask in (evaluate, lambda view: choose_move(view, "beginner")):
        with pytest.raises(Refusal, match="East's turn"):
            ask(view)


def test_the_advice_is_never_shown_to_be_worse_than_another_move():
    for view in (view for seed in range(3) for view in views(seed)):
        search = evaluate(view, budget=QUICK)
        for move in search.moves:
            gap = search.gap(move, search.moves[0])
            assert gap.points >= -2 * gap.error - 0.01
