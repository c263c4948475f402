"""A teacher's own lessons, from the folder that HEARTS_TUTOR_LESSONS names."""

import io
import re
import sys
from pathlib import Path

import pytest

from tests.api import accepted, finish_lessons, play_hand
from tests.storage.helpers import export, lines_of, load
from tutor.cli import main
from tutor.cli.serve import about_own_lessons
from tutor.course import own_lessons
from tutor.course.catalogue import built_in_course, site_course
from tutor.course.lesson import OWN, UNITS
from tutor.course.own_lessons import LESSONS_FOLDER, read_own_course

MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```markdown\n(.*?)```", MANUAL, re.DOTALL)[1]
WITH_PRACTICE = EXAMPLE.replace("\n+++\n", '\n[practice]\ngoal = "Enjoy it."\n+++\n')
TEST = EXAMPLE.replace("kind =", 'lesson = "own-two-of-clubs"\nkind =')
SLUG = "own-two-of-clubs"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "my lessons"
    (folder / "tests").mkdir(parents=True)
    monkeypatch.setenv(LESSONS_FOLDER, str(folder))
    save(folder / "two-of-clubs.md", EXAMPLE)
    return folder


def save(path, text):
    path.write_text(text, encoding="utf-8")


def solve(client, url=f"lessons/{SLUG}"):
    return accepted(client.post(f"/api/{url}/exercises/start", json={"cards": ["2C"]}))


def test_the_example_in_the_manual_is_proved_mapped_played_and_printed(folder, client, capsys):
    assert main(["check-lessons"]) == 0
    assert capsys.readouterr().out == "1 lesson, 0 tests, 1 exercise: 0 faults.\n"
    unit = client.get("/lessons").text.split('<section class="unit" id="own-tuesday-club"')[1]
    assert "<h2>Tuesday club</h2>" in unit and "0 of 1 done" in unit
    assert "Course complete" not in client.get(f"/lessons/{SLUG}").text
    assert solve(client)["outcome"] == "right"
    assert "★ Complete" in client.get("/lessons").text
    assert "You finished the lesson “Who starts?”" in client.get("/").text
    assert "always goes first" in client.get(f"/print/lessons/{SLUG}").text


def test_an_own_unit_may_end_with_a_test(folder, client):
    save(folder / "tests" / "placement.md", TEST)
    assert main(["check-lessons", str(folder / "tests" / "placement.md")]) == 0
    assert client.get(f"/lessons/{SLUG}/next").location == "/tests/own-placement"
    solve(client, "tests/own-placement")
    result = accepted(client.get("/api/tests/own-placement"))
    assert (result["right"], result["pass_mark"], result["start"]) == (1, 1, None)


def test_the_course_goes_on_as_if_they_were_not_there(folder, client):
    course, shipped = site_course(), built_in_course()
    solve(client)
    assert f"0 of {len(shipped.lessons)} lessons done" in client.get("/lessons").text
    assert f"{len(shipped.lessons)} short lessons" in client.get("/").text
    assert client.get("/lessons/next").location == "/lessons/tricks"
    assert course.after(shipped.sequence[-1]) is None


def test_the_course_can_be_finished_without_them(folder, client):
    finish_lessons(client, *(lesson.slug for lesson in built_in_course().sequence))
    assert "You have finished the course" in client.get("/lessons").text


def test_no_name_can_replace_one_that_ships(folder):
    for name in ("ducking", "next", "the-queen"):
        save(folder / f"{name}.md", EXAMPLE)
    course, shipped = site_course(), built_in_course()
    assert course.lessons["ducking"] is shipped.lessons["ducking"]
    assert {"own-ducking", "own-next", "own-the-queen"} < course.lessons.keys()
    assert not any(name.startswith(OWN) for name in (*UNITS, *shipped.lessons, *shipped.tests))


def test_units_are_in_order_however_their_names_are_typed(folder):
    for name, unit, order in (("a", " tuesday  Club", 3), ("b", "Клуб", 0), ("c", "<b>&", 2)):
        text = EXAMPLE.replace("Tuesday club", unit).replace("order = 1", f"order = {order}")
        save(folder / f"{name}.md", text)
    course = read_own_course(folder)
    assert list(course.units.values()) == ["Клуб", "Tuesday club", "<b>&"]
    assert list(course.lessons) == ["own-b", SLUG, "own-a", "own-c"]


def test_a_teachers_words_stay_text(folder, client):
    text = re.sub("Tuesday club|Who starts|At our club|Yes:|Start the", "<em>x", EXAMPLE)
    save(folder / "two-of-clubs.md", text)
    for url in ("/lessons", f"/lessons/{SLUG}", f"/print/lessons/{SLUG}"):
        page = client.get(url).text
        assert "&lt;em&gt;x" in page and "<em>x" not in page


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Two of Clubs.md.txt", "utf-8-sig"),
        ("two_of_clubs.txt", "utf-16"),
        ("TWO-OF-CLUBS.MD", "utf-8"),
    ],
)
def test_a_file_from_notepad_reads_the_same(folder, tmp_path, name, encoding):
    (tmp_path / name).write_bytes(EXAMPLE.replace("\n", "\r\n").encode(encoding))
    (tmp_path / f"._{name}").write_bytes(b"\0\5")
    course, clean = read_own_course(tmp_path), read_own_course(folder).lessons[SLUG]
    lesson = course.lessons[SLUG]
    assert (course.faults, lesson.table.values) == ([], clean.table.values)
    assert [step.blocks for step in lesson.steps] == [step.blocks for step in clean.steps]


BROKEN = {
    "notes.txt": ("Buy cards", ":1: The file must begin with TOML"),
    "a.md": (EXAMPLE.replace("Tuesday club", "The Queen"), ':4: "The Queen" is one of the course'),
    "b.md": (EXAMPLE.replace("Tuesday club", "x" * 41), ':4: "unit" must be a name of up to 40'),
    "c.md": (
        EXAMPLE.replace('"Who starts?"', "“Who”"),
        ":2: Bad TOML: Invalid value. Put straight",
    ),
    "d.md": (EXAMPLE.replace("order = 1", "order = " + "[" * 2000), ":1: Bad TOML"),
    "e.md": (EXAMPLE.replace("order = 1", "order = " + "9" * 5000), ":1: Bad TOML"),
    "f.md": (EXAMPLE.replace("2C 7C", "2C 2C"), ":10: "),
    "g.md": (EXAMPLE + "x" * 70_000, ":1: The file is larger than 64 KB"),
    "!.md": (EXAMPLE, ": Name the file with"),
    "tests/two-of-clubs.md": (TEST, ": Its name is too like that of two-of-clubs.md"),
}


def test_a_broken_file_is_named_with_its_cause_and_the_rest_load(folder, client):
    for name, (text, _) in BROKEN.items():
        save(folder / name, text)
    said = "\n".join(about_own_lessons())
    assert said.startswith(f"Your own units have 1 lesson and 0 tests, from {folder}\n")
    for name, (_, cause) in BROKEN.items():
        assert f"Left out: {folder / name}{cause}" in said
    assert "Who starts?" in client.get("/lessons").text


def test_a_fault_is_printed_on_a_console_with_no_suit_signs(folder, monkeypatch):
    save(folder / "two-of-clubs.md", EXAMPLE.replace("2C 7C", "2C 2C"))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["check-lessons"]) == 1
    assert rb"2\u2663" in sys.stdout.buffer.getvalue()


def test_a_folder_that_is_missing_or_too_full_says_so(folder, client, monkeypatch):
    monkeypatch.setattr(own_lessons, "MOST_FILES", 1)
    save(folder / "z.md", EXAMPLE)
    [fault] = read_own_course(folder).faults
    assert "z.md: Only 1 files are read" in str(fault)
    monkeypatch.setenv(LESSONS_FOLDER, f'"{folder / "gone"}"')
    assert "gone: The folder of lessons cannot be read" in list(about_own_lessons())[-1]
    assert client.get("/lessons").status_code == 200


def test_the_checker_knows_own_lessons_without_the_setting(folder, monkeypatch, capsys):
    monkeypatch.delenv(LESSONS_FOLDER)
    save(folder / "b.md", EXAMPLE + f"[one](/lessons/{SLUG}) [two](/lessons/two-of-clubs)")
    for path in (folder, folder / "b.md"):
        assert main(["check-lessons", str(path)]) == 1
        fault, total = capsys.readouterr().out.splitlines()
        assert fault.endswith(f'"/lessons/two-of-clubs" leads nowhere. Write /lessons/{SLUG}.')
        assert total.endswith("1 fault.")


def test_progress_outlives_the_file(folder, new_client, monkeypatch):
    save(folder / "two-of-clubs.md", WITH_PRACTICE)
    client, other = new_client(), new_client()
    solve(client)
    url = accepted(client.post(f"/api/lessons/{SLUG}/practice", json={}))["url"]
    game = accepted(client.get(f"/api{url}"))
    assert "Enjoy it." in client.get(url).text

    monkeypatch.setenv(LESSONS_FOLDER, str(folder / "tests"))
    for page in ("/", "/lessons", "/progress", "/unfinished", "/train", url):
        assert client.get(page).status_code == 200, page
    assert client.get(f"/lessons/{SLUG}").status_code == 404
    assert not play_hand(client, game)["legal"]
    assert client.get("/games").status_code == 200
    file = export(client)
    load(other, file)
    assert len(lines_of(export(other))) == len(lines_of(file))

    monkeypatch.setenv(LESSONS_FOLDER, str(folder))
    assert "★ Complete" in other.get("/lessons").text
