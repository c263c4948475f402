"""A class's results, and its export, import, merging and deletion, on both databases."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.api import (
    LOW_PASSES,
    accepted,
    first_legal,
    last_legal,
    move,
    new_game,
    play_hand,
    review,
)
from tests.classes.school import (
    BARE_SPADES_CODE,
    BIG_SPADES,
    School,
    data_on,
    send_answer,
    start,
    url_of,
)
from tests.storage.helpers import (
    PASSWORD,
    export,
    file_of,
    lines_of,
    load,
    row_counts,
    sign_in,
    sign_up,
    submit,
)
from tests.storage.test_upgrades import fill
from tests.training.helpers import words_on
from tutor.course.catalogue import site_course
from tutor.course.lesson import Question
from tutor.people.classes import roster
from tutor.people.transfer import merging_classes
from tutor.store.storage import Storage

SAMPLES = Path(__file__).parent / "samples"
on_sqlite = pytest.mark.parametrize("storage", ["sqlite"], indirect=True)


@pytest.fixture
def school(app):
    return School(app)


def test_the_grid_the_partings_and_the_ideas_tell_what_was_played(school, clock):
    deal = school.set_bare_spades(coach_mode="guided")
    position = school.set("position", code=BARE_SPADES_CODE)
    ana, ben, cy, _ = map(school.join, ("Ana", "Ben", "Cy", "Di"))
    hers = play_hand(ana, move(ana, start(ana, deal), BIG_SPADES))
    his = move(ben, start(ben, deal), BIG_SPADES)
    for _ in range(4):
        his = move(ben, his, last_legal(his))
    stopped = move(cy, start(cy, deal), LOW_PASSES[0], guard="guided")
    accepted(send_answer(ana, position, BIG_SPADES))
    accepted(send_answer(ben, position, LOW_PASSES[0]))
    play_hand(cy, new_game(cy))

    made = [each["verdict"]["grade"] for each in review(ana, hers)]
    points, sheet = hers["hand_scores"]["S"], school.sheet()
    assert [row["Deal 1: status"] for row in sheet.values()] == [
        *["done", "begun", "begun", "not started"]
    ]
    assert sheet["Ana"]["Deal 1: points"] == str(points) and sheet["Ben"]["Deal 1: points"] == ""
    mistakes = int(sheet["Ana"]["Deal 1: mistakes"])
    assert mistakes == made.count("blunder") + made.count("mistake")
    grid = words_on(school.teacher, school.url)
    for link in re.findall(
        '<td class="standing[^>]*><a href="(.*?)"', school.teacher.get(school.url).text
    ):
        assert data_on(school.teacher.get(link), "board-data")["line"]["steps"]
    assert re.search(f"Ana {points} points? .* Right Ben Trick 5 Missed Cy The pass Not ", grid)
    assert "need a hand" not in grid
    clock.advance(minutes=4)
    grid = words_on(school.teacher, school.url)
    assert "need a hand: Ben ( Deal 1 , trick 5), Cy ( Deal 1 , the pass) Pupil" in grid

    parted = words_on(school.teacher, url_of(deal))
    assert re.search(
        "The pass Show on the board (Best|Good) Ana , Ben Blunder Cy Trick \\d, among 2", parted
    )
    idea = stopped["stop"]["concept"]
    assert re.search(f"{stopped['stop']['concept_name']} 2 of 4 missed it.*?: Ben , Cy", grid)
    board = school.teacher.get(f"{school.url}/ideas/{idea}", follow_redirects=True)
    assert 'data-cards="2D 3D 2H"' in board.text
    assert data_on(board, "board-data")["line"]["steps"][-1]["turn"] == 0
    for nickname, is_over in (("Ana", True), ("Ben", False)):
        page = school.teacher.get(f"{url_of(deal)}/pupils/{school.pupil_id(nickname)}")
        assert bool(data_on(page, "board-data")["line"]["ending"]) == is_over


def test_a_sealed_deal_shows_the_teacher_its_partings_while_it_is_played(school):
    deal = school.set_bare_spades()
    for nickname, cards in (("Ana", BIG_SPADES), ("Ben", LOW_PASSES[0])):
        move(pupil := school.join(nickname), start(pupil, deal), cards)
    assert re.search("(Best|Good) Ana Blunder Ben", words_on(school.teacher, url_of(deal)))


def test_a_set_lesson_shows_who_keeps_missing_an_exercise(school):
    task, ana = school.set("lesson", lesson="points"), school.join("Ana")
    first, *others = site_course().lessons["points"].exercises.values()

    def attempt(exercise, **body):
        accepted(ana.post(f"/api/lessons/points/exercises/{exercise.name}", json=body))

    for _ in range(3):
        attempt(first, cards=next(iter(first.wrong)))
    steps = len(others) + 1
    assert f"Ana 0 of {steps} done may be stuck" in words_on(school.teacher, school.url)
    assert "Not yet Ana" in words_on(school.teacher, url_of(task))
    for exercise in (first, *others):
        if isinstance(exercise, Question):
            attempt(exercise, answer=exercise.answer)
        else:
            attempt(exercise, cards=exercise.accept[0])
    assert list(school.sheet()["Ana"].values()) == ["done", str(steps - 1), str(steps)]
    assert "up to date" in words_on(ana, school.url)


def test_pupils_who_join_together_cannot_overfill_a_class(monkeypatch, new_client, school):
    monkeypatch.setattr(roster, "MOST_PUPILS", 3)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: school.ask_to_join(new_client(), f"Pupil {n}"), range(8))
    assert sorted(answer.status_code for answer in answers) == [303] * 3 + [422] * 5


def test_the_samples_hold_a_class_that_still_opens(storage, make_app, tmp_path):
    fill(storage, "0003")
    teacher, pupil = (app := make_app(storage)).test_client(), app.test_client()
    sign_in(teacher), sign_in(pupil, "Ana")
    pupils_file = (SAMPLES / "progress-2-pupil.jsonl.gz").read_bytes()
    assert lines_of(export(pupil)) == lines_of(pupils_file)
    (url,) = set(re.findall('href="(/classes/[0-9a-f]+)"', teacher.get("/classes").text))
    tasks = set(re.findall('href="(/classes/tasks/[0-9a-f]+)"', teacher.get(url).text))
    assert len(tasks) == 5 and all("Ana " in words_on(teacher, path) for path in tasks)

    elsewhere = make_app(Storage.in_folder(tmp_path / "elsewhere"))
    moved, follower = elsewhere.test_client(), elsewhere.test_client()
    teachers_file = (SAMPLES / "progress-2-teacher.jsonl.gz").read_bytes()
    assert load(moved, teachers_file).status_code == load(follower, pupils_file).status_code == 303
    assert lines_of(export(moved)) == lines_of(teachers_file)
    assert "0 pupils" in words_on(moved, url)
    code = re.search('code-chip">(.*?)<', moved.get(url).text)[1]
    follower.post(f"/join/{code}", data={"nickname": "Ana"})
    before, after = (each.get(f"{url}/results.csv").text for each in (teacher, moved))
    assert after == before.replace('"begun"', '"not started"', 1) != before


def test_a_teachers_file_holds_no_pupil_and_opens_nobodys_results(app, school, monkeypatch):
    task, ana = school.set("deal"), school.join("Ana")
    play_hand(ana, start(ana, task))
    file, colleague = export(school.teacher), School(app, "Sam", "Own class")
    assert not re.search(f"Ana|{school.code}", str(lines_of(file)))
    for _ in range(2):
        for teacher in (school.teacher, colleague.teacher):
            assert load(teacher, file).status_code == 303
    assert (row_counts(app)["classes"], row_counts(app)["set_tasks"]) == (3, 2)
    colleague.id = lines_of(export(colleague.teacher))[1]["id"]
    colleague.url = f"/classes/{colleague.id}"
    colleague.join("Ana", ana)
    assert colleague.sheet()["Ana"]["Deal 1: status"] == "not started"

    monkeypatch.setattr(merging_classes, "MOST_CLASSES", 1)
    third, before = School(app, "Kim").teacher, row_counts(app)
    assert "more than 1 classes" in load(third, file).text and row_counts(app) == before


@on_sqlite
def test_a_file_with_a_task_that_could_not_be_set_is_refused(app, client):
    for sample, table, spoil in [
        ("teacher", "classes", lambda line: line["tasks"][0].update(codes=["1abc"])),
        ("teacher", "classes", lambda line: line["tasks"][0].update(seed=None)),
        ("teacher", "classes", lambda line: line["tasks"][0].update(kind="lesson")),
        ("teacher", "classes", lambda line: line["tasks"][-1].update(codes=[])),
        ("teacher", "classes", lambda line: line.update(name="")),
        ("pupil", "games", lambda line: line.update(kind="full")),
        ("pupil", "games", lambda line: line["tag"].pop("title")),
        ("pupil", "set_answers", lambda line: line.update(cards="ZZ")),
    ]:
        lines = lines_of((SAMPLES / f"progress-2-{sample}.jsonl.gz").read_bytes())
        spoil(next(line for line in lines if line.get("table") == table))
        assert "damaged at line" in load(client, file_of(lines)).text
    assert row_counts(app) == {}


def test_a_pupils_file_brings_them_back_but_not_once_they_are_removed(new_client, school):
    task, ana = school.set("deal"), school.join("Ana")
    play_hand(ana, start(ana, task))
    file, new_phone = export(ana), new_client()
    for _ in range(2):
        load(new_phone, file)
    sheet = school.sheet()
    assert list(sheet) == ["Ana", "Ana 2"] and sheet["Ana"] == sheet["Ana 2"]
    school.teacher.post(f"{school.url}/pupils/{school.pupil_id('Ana')}/remove")
    assert load(ana, file).status_code == 303 and list(school.sheet()) == ["Ana 2"]


def test_the_first_try_stays_when_progress_meets(app, school):
    deal, position = school.set_bare_spades(), school.set("position", code=BARE_SPADES_CODE)
    phone, laptop, begun = map(school.join, ("Phone", "Laptop", "Begun"))
    for device, cards in ((phone, LOW_PASSES[0]), (laptop, BIG_SPADES)):
        play_hand(device, move(device, start(device, deal), cards))
        send_answer(device, position, cards)
    start(begun, deal)
    before = school.sheet()
    assert before["Phone"] != before["Laptop"]
    for device in (laptop, begun):
        load(device, export(phone))
    assert school.sheet()["Laptop"] == before["Laptop"]
    assert school.sheet()["Begun"]["Deal 1: status"] == "begun"
    sign_up(laptop, "Ana")
    for device in (phone, begun):
        sign_in(device, "Ana")
    assert school.sheet() == {"Laptop": before["Phone"]} and row_counts(app)["games"] == 2


def test_signing_in_brings_a_place_along_unless_it_is_in_ones_own_class(client, school):
    sign_up(client, "Ana")
    sign_in(school.join("Ana"), "Ana")
    sign_in(school.join("Just testing"), "Robin")
    assert list(school.sheet()) == ["Ana"] and "You are Ana" in words_on(client, school.url)


@pytest.mark.parametrize("what", ["class", "teacher", "pupil"])
def test_deleting_leaves_only_what_is_someone_elses(app, school, what):
    deal, position = school.set("deal"), school.set("position", code=BARE_SPADES_CODE)
    ana = school.join("Ana")
    game = start(ana, deal)
    send_answer(ana, position, BIG_SPADES)
    if what == "class":
        assert school.teacher.post(f"{school.url}/delete").status_code == 400
        school.teacher.post(f"{school.url}/delete", data={"sure": "on"})
    elif what == "teacher":
        submit(school.teacher, "delete", sure="on", password=PASSWORD)
    else:
        submit(ana, "delete", sure="on")
    left = row_counts(app).keys() - {"learners", "accounts"}
    if what == "pupil":
        assert left == {"classes", "set_tasks"}
    else:
        assert left == {"games", "hands", "set_answers"}
        assert "Set deal: Deal 1" in words_on(ana, "/") and move(ana, game, first_legal(game))


def test_a_bad_start_is_not_wiped_by_a_round_finished_in_another_browser(school):
    deal, ben, phone = school.set_bare_spades(), school.join("Ben"), school.join("Ben phone")
    opened_earlier = start(phone, deal)
    first = move(ben, start(ben, deal), LOW_PASSES[0])
    sign_up(ben, "Ben")
    review = play_hand(phone, opened_earlier)["review_url"]
    sign_in(phone, "Ben")
    assert school.sheet()["Ben"]["Deal 1: status"] == "begun"
    assert start(phone, deal)["id"] == first["id"]
    assert phone.get(review).status_code == 200
    assert load(school.app.test_client(), export(phone)).status_code == 303


def test_a_later_right_answer_does_not_become_the_first_try(school, new_client):
    school.set("lesson", lesson="ducking")
    ana, elsewhere = school.join("Ana"), new_client()
    exercise = next(iter(site_course().lessons["ducking"].exercises.values()))
    url = f"/api/lessons/ducking/exercises/{exercise.name}"
    for device, cards in (
        (ana, next(iter(exercise.wrong))),
        (ana, exercise.accept[0]),
        (elsewhere, exercise.accept[0]),
    ):
        device.post(url, json={"cards": list(cards)})
    sign_up(ana, "Ana")
    sign_in(elsewhere, "Ana")
    assert "After a miss" in school.teacher.get(f"/classes/tasks/{school.tasks[0].id}").text
