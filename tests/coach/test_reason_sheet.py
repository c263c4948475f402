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


def test_the_benchmark_prints_shares_and_stops(capsys):
    coach_benchmark.run(0.005, 0)
    printed = capsys.readouterr().out
    assert "name a concept" in printed and "times a hand" in printed
