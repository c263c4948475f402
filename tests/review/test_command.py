import json

from tests.review.hands import SAMPLE, SAMPLE_FILE
from tutor.cli import main


def test_the_command_prints_the_same_review_as_text_and_as_json(capsys):
    assert main(["review", str(SAMPLE_FILE), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    decisions = printed["decisions"]
    assert [list(made) for made in decisions] == [["view", "cards", "verdict", "options"]] * 14
    assert [made["cards"] for made in decisions[:2]] == [["3D", "6D", "TS"], ["9C"]]
    assert main(["review", str(SAMPLE_FILE)]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert text.startswith("You took 1 point in hearts, and the Q♠ went to North on trick 5.")
    assert printed["reading"][0].startswith("Seats: you are South")
    assert "How this was read: " + " ".join(printed["reading"]) in text
    assert "the others are good players" in text
    for made in decisions:
        assert made["verdict"]["grade"] == "forced" or made["verdict"]["reason"] in text


def test_a_fault_is_one_line_with_its_cause(tmp_path, capsys):
    faulty = tmp_path / "hand.txt"
    faulty.write_text(SAMPLE.replace("7D", "8D"))
    assert main(["review", str(faulty), "--json"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["error"]["code"] == "card_twice"
    assert printed.err.startswith("hearts-tutor: Line 16: The 8♦ is given twice")
    assert main(["review", str(tmp_path / "absent.txt")]) == 1
    assert "Cannot read" in capsys.readouterr().err
