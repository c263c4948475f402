"""The commands that help a writer."""

import json

from tutor.cli import main
from tutor.course.figures import shipped_figures, shipped_gains

FRONT = '+++\ntitle = "T"\nsummary = "S"\nunit = "the-queen"\norder = 9\n'


def test_a_found_position_can_be_pasted_into_a_lesson(tmp_path, capsys):
    assert main(["find-positions", "discard-the-queen", "--count", "1"]) == 0
    draft = capsys.readouterr().out
    tempting = draft.strip().splitlines()[-1].split()[1]
    words = f'prompt = "P"\nhint = "H"\nright = "R"\nwrong.{tempting} = "W"\n'
    lesson = tmp_path / "mine.md"
    lesson.write_text(FRONT + draft + words + "+++\n{{exercise found-1}}\n", encoding="utf-8")
    assert main(["check-lessons", str(lesson)]) == 0


def test_a_short_simulation_comes_near_the_shipped_charts(tmp_path):
    out = tmp_path / "figures.json"
    assert main(["simulate-lessons", "--rounds", "400", "--seed", "1", "--out", str(out)]) == 0
    made, shipped = json.loads(out.read_text()), shipped_figures()
    assert list(made) == list(shipped)
    for name in ("queen-falls", "someone-discards", "moon-by-top-heart"):
        for label, percent in shipped[name].percents.items():
            assert abs(made[name]["percents"][label] - percent) < 12, (name, label)
    gains = json.loads((tmp_path / "gains.json").read_text())
    for name in ("big-spade-blind", "strip-first", "false-card", "shoot-at-good-players"):
        assert abs(gains[name]["points"] - shipped_gains()[name].points) < 2 * gains[name]["error"]
