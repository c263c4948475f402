"""Who is told what. The verdicts are written out, so that no wording or weight matters."""

from dataclasses import replace

import pytest

from tutor.advisor.grades import Grade
from tutor.coach import telling
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.coach import Coach
from tutor.coach.memory import Echo, PastTry, Recall, recall
from tutor.coach.prompting import advise, standing
from tutor.coach.pupil import BASICS, NEWCOMER, Pupil, Voice
from tutor.coach.said import Said
from tutor.coach.verdict import Verdict
from tutor.game.view_parsing import parse_view

FINER, BASIC = "keep-a-stopper", "duck"
SCHOLAR = Pupil(Voice.FULL, frozenset(CONCEPTS))
PLAIN, ASK = Said("Plain.", ("4H",)), Said("Danger?", ("KH", "4H"), ("E",))


def verdict(grade="mistake", concept=FINER):
    graded = Verdict(("KH",), Grade(grade), 2.6, 0.1, concept, "Full.", "Short.", ("4H",))
    return replace(graded, named_cards=("KH", "4H"), named_seats=("W",), plain=PLAIN, ask=ASK)


def test_the_basics_are_concepts():
    assert BASICS.issubset(CONCEPTS)


@pytest.mark.parametrize(
    ("pupil", "grade", "concept", "excused", "corrected"),
    [
        (NEWCOMER, "mistake", BASIC, False, True),
        (NEWCOMER, "blunder", FINER, False, True),
        (NEWCOMER, "mistake", FINER, True, False),
        (NEWCOMER, "inaccuracy", FINER, True, False),
        (NEWCOMER, "good", FINER, False, False),
        (NEWCOMER, "mistake", "general", False, False),
        (NEWCOMER.having_met([FINER]), "mistake", FINER, False, True),
        (Pupil(Voice.FULL), "mistake", FINER, True, False),
    ],
)
def test_a_learner_is_held_to_the_basics_blunders_and_what_they_have_met(
    pupil, grade, concept, excused, corrected
):
    given = verdict(grade, concept)
    assert (pupil.excuses(given), pupil.is_corrected_on(given)) == (excused, corrected)


def test_each_voice_has_its_own_marks_and_why_opens_the_full_one():
    plain, full = telling.explain(verdict(), NEWCOMER), telling.explain(verdict(), SCHOLAR)
    assert (plain.said, plain.title) == (PLAIN, "Mistake.")
    assert plain.more.said == full.said == Said("Full.", ("KH", "4H"), ("W",))
    assert plain.grade is full.grade is Grade.MISTAKE and full.more is None


def test_a_verdict_from_an_earlier_release_is_still_told_and_asked():
    old = replace(verdict(), plain=None, ask=None)
    told = telling.comment(old, NEWCOMER)
    assert (told.said.words, told.more.said.words) == ("Short.", "Full.")
    assert telling.stop(old, NEWCOMER, False).said.words == telling.ANY_QUESTION


@pytest.mark.parametrize("pupil", [NEWCOMER, SCHOLAR])
@pytest.mark.parametrize("grade", ["forced", "best", "good"])
def test_a_choice_that_makes_no_difference_gets_a_mark_and_no_sentence(pupil, grade):
    told = telling.comment(verdict(grade, "level"), pupil)
    assert (told.title, told.grade, told.said) == (f"Your K♥: {grade.title()}.", grade, Said())
    assert (told.more is None) == (grade == "forced")


def test_a_new_idea_keeps_its_mark_and_is_offered_with_its_lesson():
    told = telling.comment(verdict(), NEWCOMER, excused=True)
    assert told.grade is Grade.MISTAKE and "Mistake" not in told.title + told.more.title
    assert told.lesson == {"slug": "stoppers", "label": "New lesson", "idea": "Keep a stopper"}
    assert telling.comment(verdict(), SCHOLAR).lesson["label"] == "Lesson"


@pytest.mark.parametrize("pupil", [NEWCOMER, SCHOLAR])
def test_a_question_gives_nothing_away(pupil):
    for told in (telling.stop(verdict(), pupil, False), telling.miss(verdict(), pupil)):
        assert told.asks and told.said == Said("Danger?", ("KH",), ("E",))
        assert told.lesson is None and "4♥" not in told.title
        assert "4H" in told.more.said.cards


def test_an_answer_names_the_better_move_if_its_reason_does_not():
    answer = telling.stop(replace(verdict(), plain=Said("Plain.")), NEWCOMER, True)
    assert not answer.asks and "4♥" in answer.title and answer.said.cards == ("4H",)


def test_a_plain_hint_has_no_figures():
    assert advise(verdict("best"), NEWCOMER).more.said.words == "Full."
    assert [standing(verdict(), False, pupil) for pupil in (NEWCOMER, SCHOLAR)] == [
        "mistake",
        "+2.6",
    ]
    assert telling.cost_in_words(2.6, NEWCOMER) == "about 3 points"


MISSED, FOUND = PastTry(FINER, Grade.MISTAKE, False, 4), PastTry(FINER, Grade.BEST, False, 6)


@pytest.mark.parametrize(
    ("grade", "past", "is_unaided", "echo"),
    [
        ("mistake", [MISSED], True, Echo.REPEATED),
        ("mistake", [MISSED, FOUND], False, Echo.REPEATED),
        ("mistake", [MISSED._replace(concept=BASIC), FOUND], True, None),
        ("best", [MISSED], True, Echo.FOUND),
        ("best", [MISSED], False, None),
        ("best", [MISSED, FOUND], True, None),
        ("best", [MISSED, FOUND._replace(helped=True)], True, Echo.FOUND),
    ],
)
def test_a_slip_is_known_again_and_an_idea_found_unaided_is_praised_once(
    grade, past, is_unaided, echo
):
    assert recall(verdict(grade), past, is_unaided) == (echo and Recall(echo, 4))


def test_a_second_best_move_is_not_praised_for_the_idea_that_it_missed():
    assert recall(replace(verdict("best"), second_best=True), [MISSED], True) is None


def test_a_repeated_slip_is_told_briefly():
    told = telling.comment(verdict(), SCHOLAR, recalled=Recall(Echo.REPEATED, 4))
    assert told.title == "Your K♥: Mistake, the same slip as on trick 4."
    assert (told.said.words, told.more.said.words) == ("Short.", "Full.")


def test_a_short_reason_says_that_the_pass_it_praises_is_another_one():
    hand = ["5C", "7C", "5D", "9D", "JD", "AD", "2H", "6H", "7H", "2S", "3S", "5S", "QS"]
    fields = {"seat": "S", "hand": hand, "direction": "left", "rules": {"jack_of_diamonds": True}}
    verdict = Coach().advise(parse_view(fields)).verdict(("6H", "7H", "QS"))
    assert not verdict.is_sound and "better" in verdict.plain.words.lower()
