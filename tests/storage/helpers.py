"""Reading what is stored, and using the account page's forms."""

import gzip
import io
import json
import re

from sqlalchemy import func, select

from tutor.coach.verdict import Verdict
from tutor.game.rules import parse_rules
from tutor.people.transfer.rows import VERSION
from tutor.store.database import db

PASSWORD = "correct horse"


def row_counts(app):
    """For each table of learners' data that is not empty."""
    with app.app_context():
        counts = {
            name: db.session.scalar(select(func.count()).select_from(table))
            for name, table in db.metadata.tables.items()
        }
    return {name: count for name, count in counts.items() if count and name != "site_secrets"}


def submit(client, form, **fields):
    return client.post(f"/account/{form}", data=fields)


def sign_up(client, name="Robin"):
    """The recovery code."""
    return code_on(submit(client, "create", name=name, password=PASSWORD))


def sign_in(client, name="Robin", password=PASSWORD):
    return submit(client, "sign-in", name=name, password=password)


def code_on(response):
    return re.search('id="recovery-code">(.*?)<', response.text)[1]


def export(client):
    with client.get("/account/export") as response:
        return response.data


def load(client, file):
    return submit(client, "import", file=(io.BytesIO(file), "progress.jsonl.gz"))


def lines_of(file):
    """Verdicts and rules are read and written again: a release may retitle one, or add a rule."""
    return [json.loads(line, object_hook=_afresh) for line in gzip.decompress(file).splitlines()]


def as_newest(lines):
    """What the lines of an older file are when they are written again."""
    for line in lines:
        for made in line.get("decisions", ()):
            made.setdefault("by_coach", False)
        for made in (*line.get("decisions", ()), *line.get("first_tries", ())):
            made.setdefault("excused", False)
    return [lines[0] | {"version": VERSION}, *lines[1:]]


def _afresh(value):
    if "pass_order" in value:
        return parse_rules(value).to_json()
    return Verdict.from_json(value).to_json() if "uncertainty" in value else value


def file_of(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()
