"""Making a class, getting in and out of it, and who may see what."""

import re
from html import unescape

import pytest

from tests.api import address, new_game, play_hand
from tests.classes.school import School, failure_on, start, url_of
from tests.storage.helpers import row_counts
from tests.training.helpers import words_on
from tutor.people.classes import roster
from tutor.web import network
from tutor.web.hosting import Hosting


def test_someone_who_learns_alone_meets_only_a_link(client):
    game = play_hand(client, new_game(client))
    for path in ("/", game["review_url"], "/play"):
        assert (
            re.findall(r"[Cc]lass(?:es)?\b|[Tt]eacher", words_on(client, path)) == ["Classes"] * 2
        )


def test_a_teacher_needs_an_account_and_a_name_for_the_class(app, client, school):
    assert "account" in failure_on(client.post("/classes", data={"name": "Club"}))
    for name in ("", " \u200d ", "x" * 61, "a\0b"):
        assert "1 to 60" in failure_on(school.teacher.post("/classes", data={"name": name}))
    assert row_counts(app)["classes"] == 1


def test_a_code_is_read_as_people_type_it(client, school):
    code = school.code
    wide = "".join(chr(ord(mark) + 0xFEE0) for mark in code)
    spaced = f" {code[:3]} – {code[3:]}.\u200b\n"
    for typed in (code.lower(), spaced, wide, f"http://a.example/join/{code}/"):
        page = client.get("/join", query_string={"code": typed}, follow_redirects=True)
        assert "Tuesday club" in page.text and "What your teacher sees" in page.text
    assert "6 letters" in failure_on(client.get("/join", query_string={"code": code[:5]}))
    assert "No class has" in failure_on(client.get("/join/AAAAAA"))


def test_guessing_is_slowed_for_a_browser_and_then_for_its_address(new_client, school, clock):
    def statuses(count, **more):
        (guesser := new_client()).get("/api/session")
        return [guesser.get("/join/AAAAAA", **more).status_code for _ in range(count)]

    assert statuses(7) == [404] * 5 + [429] * 2
    school.join("Ana")
    assert [statuses(5) for _ in range(5)] == [[404] * 5] * 5
    refusal = school.ask_to_join(new_client(), "Ben")
    assert refusal.status_code == 429 and refusal.headers["Retry-After"] == "60"
    assert statuses(1, environ_base={"REMOTE_ADDR": "::1"}) == [404]
    clock.advance(minutes=1)
    school.join("Ben")


def test_a_nickname_is_one_pupils_however_it_is_typed(app, new_client, school):
    ana = school.join(" Ana  Maria ")
    for typed in ("ana maria", "ＡＮＡ\u00a0MARIA", "Ana\u200d Maria"):
        assert "has that nickname" in failure_on(school.ask_to_join(new_client(), typed))
    for typed in ("", "x" * 25, "\u202eAna"):
        assert "1 to 24" in failure_on(school.ask_to_join(new_client(), typed))
    school.join("Another", ana)
    assert "You teach" in failure_on(school.ask_to_join(school.teacher, "Me"))
    assert list(school.sheet()) == ["Ana Maria"] and row_counts(app)["learners"] == 2


def test_set_work_shows_on_the_home_page_of_a_new_pupil_and_an_old_one(school):
    ana, task = school.join("Ana"), school.set("lesson", lesson="ducking")
    for _ in range(2):
        assert f"Set work Tuesday club Open the class {task.title} Lesson" in words_on(ana, "/")
        new_game(ana)


def test_the_limits_hold_and_say_what_they_are(monkeypatch, app, client, school):
    monkeypatch.setattr(roster, "MOST_PUPILS", 1)
    monkeypatch.setattr(roster, "MOST_CLASSES", 1)
    ana = school.join("Ana")
    assert "is full" in failure_on(school.ask_to_join(client, "Ben"))
    assert "Leave one" in failure_on(School(app, "Sam").ask_to_join(ana, "Ana"))
    assert "Delete one" in failure_on(school.teacher.post("/classes", data={"name": "More"}))
    for count in (10, 10, 10, 10, 9):
        school.set("deal", count=count)
    assert "room for 1 more task." in failure_on(school.ask_to_set("deal", count=2))
    assert [task.title for task in school.tasks] == [f"Deal {n}" for n in range(1, 50)]


def test_leaving_removing_and_a_new_code(client, school):
    ana, ben, old_code = school.join("Ana"), school.join("Ben"), school.code
    school.teacher.post(f"{school.url}/code")
    assert client.get(f"/join/{old_code}").status_code == 404
    assert ana.get(school.url).status_code == 200
    ana.post(f"{school.url}/leave")
    school.teacher.post(f"{school.url}/pupils/{school.pupil_id('Ben')}/remove")
    assert ana.get(school.url).status_code == ben.get(school.url).status_code == 404
    assert school.sheet() == {}


def test_no_route_of_a_class_opens_to_anyone_but_its_own_people(app, client, school):
    task, ana, ben = school.set_bare_spades(), school.join("Ana"), school.join("Ben")
    play_hand(ana, start(ana, task))
    new_game(client)
    other_teacher, before = School(app, "Sam").teacher, row_counts(app)
    parts = {"<class_id>": school.id, "<task_id>": task.id, "<int:step>": "0"}
    parts["<pupil_id>"] = str(school.pupil_id("Ana"))
    for_pupils = {"classes.show", "classes.leave", "class_work.show", "class_work.start"}
    rules = [r for r in app.url_map.iter_rules() if "/classes/" in r.rule]
    assert len(rules) > 15
    for rule in rules:
        path = re.sub("<.*?>", lambda part: parts.get(part[0], part[0]), rule.rule)
        path = address(path, "1") + f"?class={school.id}"
        outsiders = [client, other_teacher, *([] if rule.endpoint in for_pupils else [ben])]
        for outsider in outsiders:
            response = outsider.get(path) if "GET" in rule.methods else outsider.post(path)
            assert response.status_code == 404 or response.location == "/classes", path
            assert not re.search(r"Ana\b|Deal 1", response.text), path
    assert row_counts(app) == before


def test_what_people_type_stays_text_on_every_page_and_in_the_csv(app):
    school = School(app, name="<b>{{7*7}}")
    task = school.set_bare_spades(title="=<b>", note="<b>")
    for nickname, choose in (("<b>", None), ('=1+1,"x"', lambda game: game["legal"][-3:])):
        pupil = school.join(nickname)
        game = start(pupil, task)
        game = pupil.post(
            f"/api/games/{game['id']}/moves",
            json={"version": 1, "cards": choose(game) if choose else game["legal"][:3]},
        ).json
    game = play_hand(pupil, game)
    school.join("007")
    url, first = url_of(task), school.pupil_id("<b>")
    pages = ["/", "/classes", school.url, url]
    for_teacher = [f"{school.url}/invite", f"{school.url}/manage", f"{url}/board/0"]
    for client, paths in (
        (school.teacher, [*pages, *for_teacher, f"{url}/pupils/{first}"]),
        (pupil, [*pages, "/games", f"/games/{game['id']}"]),
    ):
        for path in paths:
            text = client.get(path).text
            assert "&lt;b&gt;" in text and not re.search("<b>(?!Goal|1 pupil)", text), path
    sheet = school.sheet()
    assert sheet.keys() == {"'<b>", '\'=1+1,"x"', "'007"} and "'=<b>: points" in sheet["'007"]


@pytest.mark.parametrize(
    ("hosting", "opened_at", "for_phones"),
    [
        (Hosting(), "http://127.0.0.1:8652/", None),
        (Hosting("0.0.0.0"), "http://localhost:8652/", "http://192.168.1.23:8652"),
        (Hosting("0.0.0.0"), "http://laptop.local:8652/", "http://laptop.local:8652"),
        (Hosting(public_url="https://a.example/"), "http://127.0.0.1/", "https://a.example"),
    ],
)
def test_the_address_for_phones_is_never_the_computers_own_name_for_itself(
    monkeypatch, hosting, opened_at, for_phones
):
    monkeypatch.setattr(network, "_own_addresses", lambda _: ["192.168.1.23"])
    assert network.address_for_phones(hosting, opened_at) == for_phones


def test_the_qr_leads_to_the_class_or_the_page_says_how_to_get_one(monkeypatch, app, school):
    def invitation():
        return school.teacher.get(f"{school.url}/invite").text

    assert "--host 0.0.0.0" in invitation() and 'class="qr"' not in invitation()
    app.config["HOSTING"] = Hosting("0.0.0.0")
    monkeypatch.setattr(network, "_own_addresses", lambda _: [])
    assert "could not be found" in invitation() and 'class="qr"' not in invitation()
    monkeypatch.setattr(network, "_own_addresses", lambda _: ["192.168.1.23"])
    shown = unescape(re.search('class="qr" src="(.*?)"', invitation())[1])
    assert shown == network.qr_picture(f"http://192.168.1.23:80/join/{school.code}")


def test_a_new_browser_that_guesses_is_stopped_before_the_room_is(school, new_client):
    guesser = new_client()
    answers = [guesser.get("/join/" + school.code[::-1]).status_code for _ in range(6)]
    assert answers == [404] * 5 + [429]
    assert new_client().get(f"/join/{school.code}").status_code == 200
