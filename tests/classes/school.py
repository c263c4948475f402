"""Running a class through its own forms."""

import csv
import io
import json
import re

from sqlalchemy import select

from tests.api import BARE_SPADES, accepted
from tests.storage.helpers import sign_up
from tutor.formats.share_code import pack
from tutor.game.deal import parse_deal
from tutor.game.hand import Hand
from tutor.game.seated import SeatedHand
from tutor.store.database import db
from tutor.store.models import Classroom, Member, SetTask

BARE_SPADES_CODE = pack(SeatedHand(Hand(parse_deal(BARE_SPADES), "left"), "S"))
BIG_SPADES = ("QS", "KS", "AS")
RADIOS = ("source", "direction", "level", "coach_mode", "difficulty")


class School:
    """A teacher with one class."""

    def __init__(self, app, teacher_name="Robin", name="Tuesday club"):
        self.app, self.teacher = app, app.test_client()
        sign_up(self.teacher, teacher_name)
        self.url = self.teacher.post("/classes", data={"name": name}).location
        self.id = self.url.rpartition("/")[2]

    def _rows(self, query):
        with self.app.app_context():
            return db.session.scalars(query).all()

    @property
    def code(self):
        return self._rows(select(Classroom.code).filter_by(id=self.id))[0]

    @property
    def tasks(self):
        return self._rows(select(SetTask).filter_by(class_id=self.id).order_by(SetTask.created_at))

    def pupil_id(self, nickname):
        return self._rows(select(Member.id).filter_by(class_id=self.id, nickname=nickname))[0]

    def ask_to_join(self, client, nickname):
        return client.post(f"/join/{self.code}", data={"nickname": nickname})

    def join(self, nickname, client=None):
        client = client or self.app.test_client()
        assert self.ask_to_join(client, nickname).location == self.url
        return client

    def ask_to_set(self, kind, **fields):
        fields = {name: json.dumps(v) if name in RADIOS else v for name, v in fields.items()}
        return self.teacher.post(f"/classes/set/{kind}?class={self.id}", data=fields)

    def set(self, kind, **fields):
        """The last task that it made."""
        response = self.ask_to_set(kind, **fields)
        assert response.status_code == 303, failure_on(response)
        return self.tasks[-1]

    def set_bare_spades(self, **fields):
        return self.set("deal", source="played", code=BARE_SPADES_CODE, **fields)

    def sheet(self):
        """The CSV's rows, by nickname."""
        text = self.teacher.get(f"{self.url}/results.csv").data.decode("utf-8-sig")
        return {row.pop("Pupil"): row for row in csv.DictReader(io.StringIO(text))}


def url_of(task):
    return f"/classes/tasks/{task.id}"


def start(client, task):
    """A set deal that is not finished."""
    return accepted(client.get("/api" + client.post(f"{url_of(task)}/start").location))


def send_answer(client, task, cards, number=1):
    return client.post(f"/api{url_of(task)}/answers/{number}", json={"cards": list(cards)})


def failure_on(response):
    found = re.search('role="alert"[^>]*>(.*?)<', response.text)
    return found and found[1]


def data_on(response, name):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', response.text)[1])
