import pytest

from tests.api import accepted, refused
from tests.training.helpers import next_task, words_on
from tutor.course.counting import COUNTING_LEVELS, KINDS, counting_drill
from tutor.game.cards import RANKS
from tutor.study.counting import level_after


def counted_by_hand(drill):
    """The answer, from nothing but the cards that the learner was shown."""
    view, text = drill.views[-1], drill.question.text
    suit = next(name[0].upper() for name in ("club", "diamond", "heart", "spade") if name in text)
    shown = {*view.hand, *(card for _, card in view.plays)}
    out = [rank + suit for rank in RANKS if rank + suit not in shown]
    if drill.kind == "shown-void":
        led = [trick for trick in view.tricks if trick.cards[0][1] == suit]
        void = {seat for trick in led for seat, card in trick.plays if card[1] != suit} - {"S"}
        return "".join(void) or "nobody"
    return str(len(out)) if drill.kind == "cards-out" else out[-1]


def test_every_answer_follows_from_the_cards_shown_and_cannot_be_guessed_by_place():
    drills = [counting_drill(seed, level) for seed in range(60) for level in COUNTING_LEVELS]
    for drill in drills:
        assert drill.question.answer == counted_by_hand(drill)
    for kind in KINDS:
        places = [d.question.choices.index(d.question.answer) for d in drills if d.kind == kind]
        assert max(map(places.count, places)) < 0.6 * len(places)


def test_runs_of_answers_move_the_level():
    right, wrong = [True], [False]
    assert level_after(right * 3 + wrong + right * 3) == 1
    assert level_after(right * 4) == 2
    assert level_after(right * 40) == 3
    assert level_after(right * 40 + wrong * 2) == 2
    assert level_after(wrong * 9) == 1


def test_only_the_first_answer_to_a_drill_counts(client):
    drill = next_task(client, "counting")
    outcomes = [
        accepted(client.post("/api/train/counting", json={"id": drill["id"]} | choice))["solved"]
        for choice in drill["choices"]
    ]
    assert sum(outcomes) == 1
    assert f"{int(outcomes[0])} right of 1" in words_on(client, "/progress")


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"id": "1-5", "answer": "seven"}, (400, "bad_answer")),
        ({"id": "1-5"}, (400, "bad_request")),
        ({"id": "4-5", "answer": "2"}, (404, "unknown_task")),
        ({"id": "1-" + "9" * 5000, "answer": "2"}, (404, "unknown_task")),
    ],
)
def test_bad_answers_are_refused(client, body, refusal):
    assert refused(client.post("/api/train/counting", json=body)) == refusal
