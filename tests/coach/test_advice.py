"""Options and verdicts as the API promises them, and the reasons for some clear positions."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.positions import view_of, views
from tutor.advisor.budget import QUICK
from tutor.advisor.grades import grade_of
from tutor.coach.advice import TAUGHT_WITHIN
from tutor.coach.coach import Coach
from tutor.coach.tips import tip_move
from tutor.coach.verdict import Verdict
from tutor.errors import Refusal
from tutor.game.legality import legal_cards
from tutor.paths import resource_folder

COACH, QUICK_COACH = Coach(), Coach(QUICK)
EAST_WON, WEST_WON = "W: 2C 3C AC 4C", "N: 2C 3C 4C AC"
SIDE_SUITS = "5C 9C 2D 6D 9D 3H 5H 8H"
SHORT_SPADES = view_of("3C 5C 9C 2D 4D 9D JD 2H 4H 8H 4S QS KS", direction="left")
STORED = {
    "cards": ["KD"], "grade": "mistake", "loss": 3.12, "uncertainty": 0.3,
    "concept": "mind-the-void", "reason": "West had no diamonds. Your K♦ wins; your 10♦ does not.",
    "short": "Watch for voids.", "versus": ["TD"], "expected": 1.4, "for_score": False,
    "follows_tip": False, "headline": "Mistake, about 3 points.", "explained": True,
    "teachable": True, "concept_name": "Watch for voids", "lesson": "voids",
    "named_cards": ["TD", "KD"], "named_seats": ["W"], "opponents": "casual",
}  # fmt: skip


@pytest.mark.parametrize(
    ("loss", "uncertainty", "grade"),
    [
        (0, 0.3, "best"),
        (0.49, 0, "good"),
        (0.5, 0.1, "inaccuracy"),
        (1.5, 0.1, "mistake"),
        (4, 0.1, "blunder"),
        (2, 1, "good"),
        (2, 0.99, "mistake"),
    ],
)
def test_grades(loss, uncertainty, grade):
    assert grade_of(loss, uncertainty) == grade


def test_a_stored_verdict_reads_back_whole():
    assert Verdict.from_json(STORED).to_json() == STORED


def test_a_loss_that_weighs_the_game_is_not_given_in_points():
    assert Verdict.from_json(STORED | {"for_score": True}).headline == "Mistake."


def test_a_mistake_that_no_concept_explains_is_not_teachable():
    verdict = Verdict.from_json(STORED | {"concept": "general"})
    assert verdict.is_mistake and not verdict.teachable and verdict.lesson is None


@pytest.mark.parametrize("seed", range(3))
def test_options_and_verdicts_agree(seed):
    for view in views(seed, choose=tip_move):
        advice = QUICK_COACH.advise(view)
        first, *rest = options = advice.options
        assert (first.cards, first.loss) == (advice.move, 0)
        assert first.grade == ("best" if rest else "forced")
        assert [option.loss for option in options] == sorted(option.loss for option in options)
        if not view.is_passing:
            assert sorted(option.cards[0] for option in options) == sorted(legal_cards(view))
        for option in options:
            assert advice.verdict(option.cards[::-1]) == option
            if rest and advice.evaluation.equivalent(option.cards, first.cards):
                assert option.grade == "best"
        json.dumps(advice.assessment.to_json(advice.verdict(first.cards)), allow_nan=False)


def test_among_level_moves_the_hint_is_the_one_a_lesson_teaches():
    swapped = 0
    for view in views(5, choose=tip_move) + views(6, choose=tip_move):
        advice, taught = QUICK_COACH.advise(view), tip_move(view)
        evaluation = advice.evaluation
        top = evaluation.moves[0]
        assert evaluation.gap(advice.move, top).points <= TAUGHT_WITHIN
        if taught in evaluation.moves and evaluation.gap(taught, top).points <= TAUGHT_WITHIN:
            assert advice.move == taught
            swapped += taught != top
    assert swapped


def test_trying_a_pass_never_changes_the_options():
    tried = Coach(QUICK).advise(SHORT_SPADES)
    verdict = tried.verdict(["4S", "2D", "2H"])
    assert verdict.is_mistake
    assert tried.assessment == Coach(QUICK).advise(SHORT_SPADES).assessment


def test_an_illegal_move_is_refused_with_its_rule():
    advice = QUICK_COACH.advise(view_of(f"{SIDE_SUITS} 2S 4S 7S QS", EAST_WON, "E: JD"))
    with pytest.raises(Refusal) as refused:
        advice.verdict(["QS"])
    assert refused.value.code == "follow_suit"


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(Refusal) as refused:
        QUICK_COACH.advise(view_of(f"{SIDE_SUITS} 2S 4S 7S QS", EAST_WON))
    assert refused.value.code == "not_your_turn"


def test_a_lone_queen_is_said_to_be_forced_and_gets_no_praise():
    best = COACH.advise(view_of(f"{SIDE_SUITS} JC TD JH QS", EAST_WON, "E: 3S")).best
    assert (best.cards, best.grade, best.concept) == (("QS",), "forced", "level")
    assert best.reason == "The Q♠ is the only card you may play."


@pytest.mark.parametrize(
    ("spades", "tricks", "card", "concept"),
    [
        ("2S 4S 7S KS", (EAST_WON, "E: 8S"), "KS", "queen-catcher"),
        ("2S 4S 7S QS", (EAST_WON, "E: 8S"), "QS", "hold-the-queen"),
        ("JC TD 7S QS", (EAST_WON, "E: AS"), "7S", "drop-the-queen"),
        ("JC TD 7S KS", (WEST_WON, "W: 8S 2S 3S"), "7S", "shed-a-catcher"),
        ("JC TD 7S KS", (WEST_WON, "W: 8S QS 3S"), "KS", "duck"),
    ],
)
def test_a_clear_error_is_named(spades, tricks, card, concept):
    advice = COACH.advise(view_of(f"{SIDE_SUITS} {spades}", *tricks))
    verdict = advice.verdict([card])
    assert not verdict.is_sound
    assert (verdict.concept, verdict.versus) == (concept, advice.move)
    assert card in verdict.named_cards


@pytest.mark.parametrize(
    ("diamonds", "trick", "right", "wrong"),
    [("2D 6D AD", "W: 3D JD 5D", "AD", "6D"), ("2D 6D JD", "W: 3D 4D 5D", "JD", "2D")],
    ids=["on the table", "in hand"],
)
def test_a_jack_for_the_taking_is_named(diamonds, trick, right, wrong):
    hand = f"5C 9C {diamonds} 3H 5H 8H 2S 4S 7S 9S"
    advice = COACH.advise(view_of(hand, WEST_WON, trick, rules={"jack_of_diamonds": True}))
    assert advice.move == (right,)
    for verdict in advice.best, advice.verdict([wrong]):
        assert verdict.concept == "win-the-jack" and "10 off your score" in verdict.reason


@pytest.mark.parametrize("opponents", ["beginner", "strong"])
def test_both_cards_say_what_would_end_the_game(opponents):
    hand, scores = "3C 8C 9C 7D 8D 9D 2H 3H KH 2S 9S AS", {"S": 30, "W": 5, "N": 50, "E": 92}
    view = view_of(hand, "S: 2C AC KC QC", "W: 4S 8S QS", scores=scores)
    advice = COACH.advise(view, opponents=opponents)
    assert advice.verdict(["AS"]).is_sound
    for card in "AS", "9S":
        reason = advice.verdict([card]).reason
        assert "East takes the Q♠ and reaches 105" in reason
        assert "end the game this round, with West ahead" in reason


def test_an_ending_that_counting_settles_is_not_hedged():
    hand, scores = "3C 8C 9C 7D 8D 2H 3H KH 2S 9S AS", {"S": 30, "W": 5, "N": 50, "E": 92}
    view = view_of(hand, "S: 2C AC KC QC", "W: AD 5H 2D 9D", "W: 4S 8S QS", scores=scores)
    reason = COACH.advise(view).verdict(["9S"]).reason
    assert "reaches 105. That ends the game, and West wins." in reason


def test_a_tip_that_fails_is_named_first_in_the_full_voice_alone():
    view = view_of(f"{SIDE_SUITS} JC TD 7S KS", WEST_WON, "W: 8S 2S 3S")
    verdict = COACH.advise(view).verdict(["7S"])
    assert verdict.follows_tip and "usually" not in verdict.plain.words
    assert verdict.reason.startswith("Losing the trick is usually right, but not here.")


def test_a_stop_asks_about_the_danger_and_keeps_the_answer_back():
    advice = COACH.advise(view_of(f"{SIDE_SUITS} 2S 4S 7S KS", EAST_WON, "E: 8S"))
    ask = advice.verdict(["KS"]).ask
    assert ask.words == "The Q♠ has not been played. What happens if she lands under your K♠?"
    assert ask.cards == ("QS", "KS")


def test_nobody_is_praised_for_not_winning_their_own_queen():
    advice = COACH.advise(view_of(f"{SIDE_SUITS} 3S 4S 9S QS", WEST_WON, "W: 2S TS 8S"))
    assert advice.best.versus != ("QS",) and advice.best.concept != "hold-the-queen"
    assert "Little hangs" not in advice.think


def test_the_home_page_quotes_what_the_coach_really_says():
    advice = COACH.advise(view_of(f"{SIDE_SUITS} JC TD 7S QS", EAST_WON, "E: AS"))
    home = (resource_folder("templates") / "home/welcome.html").read_text("utf-8")
    assert f'"{advice.best.plain.words}"' in home


def test_a_plan_names_what_is_safe_the_danger_and_what_to_do():
    view = view_of("5C 2D 3D 4D 6D 2H 3H 4H 5H 7H 4S QS", "W: 2C 3C 4C AC")
    plan = COACH.advise(view).plan
    assert "safe" in plan.safe.plain.words and plan.danger.plain.cards == ("QS",)
    assert plan.action.plain.words == "Play off your 5♣. Then throw the Q♠ when clubs are led."
    assert COACH.advise(SHORT_SPADES).plan is None


def test_threads_get_one_answer():
    positions = views(1)[4:10]
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda view: QUICK_COACH.advise(view).assessment, positions * 2))
    assert answers[:6] == answers[6:]


def test_a_move_is_never_best_while_its_reason_names_a_better_one():
    options = [
        option
        for seed in range(3)
        for view in views(seed)[::2]
        for option in Coach(QUICK).advise(view, opponents="beginner").options
    ]
    assert {option.grade for option in options if option.second_best} == {"good"}
