import io
import json
import subprocess
import sys

import pytest

from tests.positions import view_of, views
from tutor.advisor.budget import QUICK
from tutor.coach.coach import Coach
from tutor.coach.protocol import LINE_LIMIT, answers

VIEW = view_of(
    "5C 9C JC 3D 6D JD 2H 4H 7H TH KH 7S KS",
    "N: 2C AC",
    direction="left",
    passed="QS AS AD",
    received="KS 7H 5C",
).to_json()


def ask(*requests):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
    return [json.loads(line) for line in answers(io.BytesIO(b"\n".join(lines)), Coach(QUICK))]


def test_the_command_answers_line_by_line():
    requests = "".join(json.dumps(VIEW | {"op": op}) + "\n" for op in ("legal", "nope", "move"))
    command = [sys.executable, "-m", "tutor", "engine"]
    done = subprocess.run(command, input=requests, text=True, capture_output=True, check=True)
    legal, error, move = map(json.loads, done.stdout.splitlines())
    assert legal["legal"] == ["5C", "9C", "JC"]
    assert len(legal["refused"]) == 10
    assert error["error"]["code"] == "unknown_op"
    assert move["cards"][0] in legal["legal"]


@pytest.mark.parametrize(
    ("bad", "code"),
    [
        (b"{", "bad_json"),
        (b"", "bad_json"),
        (b'"\xff"', "bad_json"),
        (b"[" * 20000, "bad_json"),
        (b"9" * 5000, "bad_json"),
        (b"x" * 3 * LINE_LIMIT, "too_large"),
        ([], "bad_request"),
        ({"op": "legal"}, "bad_request"),
        (VIEW | {"op": []}, "unknown_op"),
        (VIEW | {"op": "move", "level": "god"}, "unknown_level"),
        (VIEW | {"op": "advise", "seed": 1.5}, "bad_seed"),
        (VIEW | {"op": "advise", "tried": ["3D"]}, "follow_suit"),
        (VIEW | {"op": "advise", "plays": [["N", "2C"]]}, "not_your_turn"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_line_gets_an_error_and_the_engine_goes_on(bad, code):
    error, after = ask(bad, VIEW | {"op": "legal"})
    assert error["error"]["code"] == code
    assert after["legal"]


def test_card_order_spelled_out_defaults_and_tried_change_no_option():
    terse = {key: VIEW[key] for key in VIEW if key not in ("rules", "scores")}
    (plain,) = ask(VIEW | {"op": "advise"})
    (other,) = ask(terse | {"op": "advise", "hand": VIEW["hand"][::-1], "tried": ["5C"]})
    assert plain["options"] == other["options"]
    (option,) = (each for each in plain["options"] if each["cards"] == ["5C"])
    assert other["verdict"]["loss"] == option["loss"]


def test_the_last_card_is_said_to_be_forced():
    view = views(1)[-1]
    (answer,) = ask(view.to_json() | {"op": "advise", "tried": list(view.hand)})
    assert answer["verdict"]["grade"] == "forced"
    assert [option["cards"] for option in answer["options"]] == [list(view.hand)]
