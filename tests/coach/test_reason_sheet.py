"""The commands that sample the coach's work."""

from tutor.cli import main
from tutor.lab.benchmarks import coach as coach_benchmark


def test_the_same_seed_prints_the_same_reasons(capsys):
    sheets = []
    for _ in range(2):
        assert main(["reasons", "--count", "2", "--seed", "4"]) == 0
        sheets.append(capsys.readouterr().out)
    assert sheets[0] == sheets[1]
    assert sheets[0].count("Reason: ") == sheets[0].count("Your hand, to ") == 2


def test_a_count_out_of_range_is_refused(capsys):
    assert main(["reasons", "--count", "0"]) == 1
    assert "--count must be from 1 to 10000" in capsys.readouterr().err


def test_the_benchmark_prints_shares_and_time(capsys):
    coach_benchmark.run(0.005, 0)
    printed = capsys.readouterr().out
    assert "name a concept" in printed and "ms a decision" in printed


def test_an_audit_sheet_keeps_the_reasons_apart(capsys, tmp_path):
    assert main(["reasons", "--count", "3", "--apart", str(tmp_path / "reasons.txt")]) == 0
    positions, reasons = capsys.readouterr().out, (tmp_path / "reasons.txt").read_text("utf-8")
    assert positions.count("Your hand, to ") == reasons.count("Reason: ") == 3
    assert "Reason" not in positions and "[level]" not in reasons
