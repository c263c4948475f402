import pytest

from tutor.web.charts import Point, bar_chart, line_chart, number


def points(*values):
    return [Point(str(at), value) for at, value in enumerate(values)]


def test_a_line_runs_between_round_gridlines():
    chart = line_chart("", points(-3, 5, 13), "", "")
    assert chart.gridlines == (("−5", 100), ("0", 75), ("5", 50), ("10", 25), ("15", 0))
    assert [dot.y for dot in chart.dots] == [90, 50, 10]


@pytest.mark.parametrize("values", [[0], [1500, 1500], [0.01, 0.02], list(range(500))])
def test_any_line_stays_inside_its_frame_with_few_labels(values):
    chart = line_chart("", points(*values), "", "", from_zero=False)
    assert all(0 < dot.x < 100 and 0 <= dot.y <= 100 for dot in chart.dots)
    assert 1 <= sum(dot.has_label for dot in chart.dots) <= 7


def test_bars_grow_either_way_from_zero():
    chart = bar_chart("", points(-1, 0, 2), "", "", top=3)
    assert [(bar.x, bar.width) for bar in chart.bars] == [(0, 25), (25, 0), (25, 50)]


def test_a_number_is_never_minus_zero():
    assert [number(value) for value in (-0.04, 2.0, -1.26)] == ["0", "2", "−1.3"]
