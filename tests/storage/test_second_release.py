"""samples/release-2 has a link, a hand and a lesson that use what the second release added."""

from pathlib import Path

from tutor.course.own_lessons import own_course
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import unpack

RELEASE = Path(__file__).parent / "samples" / "release-2"


def test_a_link_and_a_hand_as_text_keep_their_house_rules_and_opponents(client):
    link = (RELEASE / "link.txt").read_text(encoding="utf-8").strip()
    assert client.get(link).status_code == 200
    linked = unpack(link.removeprefix("/deals/"))
    written = parse_hand((RELEASE / "hand.txt").read_text(encoding="utf-8"))
    assert written.hand.view("S") == linked.hand.view("S")
    assert written.terms == linked.terms == (False, "casual")
    assert linked.hand.rules.changes() == {"jack_of_diamonds": True, "moon": "subtract"}


def test_a_teachers_lesson_is_still_read():
    course = own_course(RELEASE / "lessons")
    lesson = course.lessons["own-club-night"]
    assert not course.faults and lesson.practice.rule
    assert lesson.exercises["queen-last"].jack_why and lesson.exercises["queen-last"].history
