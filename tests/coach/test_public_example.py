"""The example in docs/coach.md is public, so it is run as it is written."""

import re
from pathlib import Path

import tutor
from tests.positions import views

MANUAL = Path(__file__).parents[2] / "docs" / "coach.md"


def test_the_example_runs_with_the_public_names_alone():
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    view = next(
        v for v in views(0) if not v.is_passing and not v.trick and "KD" in v.hand and v.plays
    )
    names = {"Coach": tutor.Coach, "view": tutor.parse_view(view.to_json())}
    exec(example, names)
    advice = names["advice"]
    assert advice.think and advice.best.reason and advice.options[0] == advice.best
    assert advice.verdict(["KD"]) in advice.options
