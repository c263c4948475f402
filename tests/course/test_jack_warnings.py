"""Where the jack of diamonds changes an answer, the checker knows and its players are told."""

import pytest

from tests.course.test_checking import EXAMPLE, faults_of, shipped
from tutor.course.catalogue import site_course

LEAD = "/api/lessons/playing-hearts/exercises/lead-one"
WARNING = "could change your answer"


@pytest.mark.parametrize(
    ("slug", "good", "bad", "problem"),
    [
        ("playing-hearts", 'with_jack = "JD"', "", 'Write with_jack = "JD"'),
        ("playing-hearts", 'with_jack = "JD"', 'with_jack = "2H"', 'Write with_jack = "JD"'),
        ("playing-hearts", 'with_jack = "JD"', 'with_jack = "2C"', "2♣"),
        ("house-rules", 'with_jack = "W"', "", 'Write with_jack = "W"'),
        ("house-rules", 'with_jack = "W"', 'with_jack = "E"', 'Write with_jack = "W"'),
        ("winning-the-jack", 'accept = "JD"', 'accept = "JD"\nwith_jack = "JD"', "Leave"),
        ("", 'accept = "3S"', 'accept = "3S"\nwith_jack = "3S"', "Leave"),
    ],
)
def test_a_missing_wrong_or_needless_warning_is_a_fault(tmp_path, slug, good, bad, problem):
    text = shipped(slug) if slug else EXAMPLE
    assert good in text
    (fault,) = faults_of(tmp_path, text.replace(good, bad, 1))
    assert problem in fault


@pytest.mark.parametrize("plays_jack", [False, True])
def test_only_a_learner_who_plays_the_jack_is_warned(client, plays_jack):
    client.post("/api/settings", json={"rules": {"jack_of_diamonds": plays_jack}})
    lesson = site_course().lessons["playing-hearts"]
    differing = sum(bool(exercise.with_jack) for exercise in lesson.exercises.values())
    assert 0 < differing < len(lesson.exercises)
    assert client.get("/lessons/playing-hearts").text.count(WARNING) == differing * plays_jack
    right = client.post(LEAD, json={"cards": ["2H"]}).json
    assert right["outcome"] == "right"
    assert ("you could play the J♦. Nobody else has a diamond" in right["text"]) == plays_jack
    assert "rule" not in client.post(LEAD, json={"cards": ["3D"]}).json["text"]


def test_a_learner_who_chose_the_jacks_answer_is_not_told_to_choose_it(client):
    client.post("/api/settings", json={"rules": {"jack_of_diamonds": True}})
    said = client.post("/api/lessons/smoking-out/exercises/short-ace", json={"cards": ["JC"]}).json
    assert "your choice is right" in said["text"] and "you could" not in said["text"]


def test_every_shipped_answer_for_the_jack_has_its_reason():
    for lesson in site_course().everything:
        for exercise in lesson.exercises.values():
            assert bool(exercise.with_jack) == bool(exercise.jack_why), exercise.name
