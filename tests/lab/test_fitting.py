import numpy as np
import pytest

from tests.positions import views
from tutor.advisor.encoding import table_of
from tutor.advisor.kernel.net import aligned_rows, new_net, rate_cards
from tutor.advisor.kernel.rows import ROW_COUNT
from tutor.advisor.kernel.table import legal_cards
from tutor.advisor.weights import load_weights
from tutor.cli import main
from tutor.game.rules import Rules
from tutor.lab.arena import bot, duel, estimate
from tutor.lab.fitting.exact_net import add_gradient, new_exact_net, rate_exactly
from tutor.lab.fitting.factors import spread_gradient, sum_rows
from tutor.lab.fitting.trainer import FACTORS, Run, first_parameters, rounded, train


def test_the_gradient_matches_a_small_step():
    rng = np.random.default_rng(1)
    parameters, weights = first_parameters(rng), aligned_rows(ROW_COUNT, np.float32)
    table = table_of(views(0, rules=Rules(jack_of_diamonds=True))[0])
    by_row, gradient = aligned_rows(ROW_COUNT, np.float32), np.zeros_like(parameters)
    net, slopes = new_exact_net(weights), rng.normal(size=13).astype(np.float32)

    def total():
        sum_rows(parameters, FACTORS, weights)
        assert rate_exactly(net, table, legal_cards(table)) == 13
        return float(net.values @ slopes)

    before = total()
    add_gradient(net, 13, slopes, by_row)
    spread_gradient(by_row, FACTORS, gradient)
    step = (1e-5 * np.abs(rng.normal(size=gradient.shape)) * np.sign(gradient)).astype(np.float32)
    parameters += step
    assert total() - before == pytest.approx((gradient * step).sum(), rel=0.03)


def test_the_fast_net_agrees_with_the_net_in_training():
    run = Run.begin(steps=2, seed=1)
    assert list(train(run)) == [1, 2]
    exact, fast = new_exact_net(run.averaged), new_net(rounded(run.averaged))
    for table in map(table_of, views(0)):
        count = rate_exactly(exact, table, legal_cards(table))
        assert rate_cards(fast, table, legal_cards(table)) == count
        assert fast.values[:count] == pytest.approx(exact.values[:count], abs=0.04)


def test_training_repeats_from_its_seed(tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.cli.train_policy.CALIBRATION_GAMES", 20)
    nets = []
    for seed in (1, 1, 2):
        assert main(["train-policy", str(tmp_path / "w.npz"), "--steps=2", f"--seed={seed}"]) == 0
        nets.append(load_weights(tmp_path / "w.npz").net)
    assert np.array_equal(nets[0], nets[1])
    assert not np.array_equal(nets[0], nets[2])


def test_a_run_goes_on_from_its_checkpoint_as_if_it_had_not_stopped(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tutor.cli.train_policy.CALIBRATION_GAMES", 20)
    monkeypatch.setattr("tutor.cli.train_policy.STEPS_A_CHECKPOINT", 2)
    command = ["train-policy", str(tmp_path / "w.npz"), f"--checkpoint={tmp_path / 'run.npz'}"]
    nets = []
    for _ in range(2):
        assert main([*command, "--steps=3"]) == 0
        assert Run.load(tmp_path / "run.npz").done == 2
        nets.append(load_weights(tmp_path / "w.npz").net)
    assert np.array_equal(*nets)
    assert main([*command, "--steps=4"]) == 1
    assert "--steps 3 --seed 1" in capsys.readouterr().err


def test_the_arena_cancels_luck_and_finds_the_stronger_player():
    assert set(duel(bot("casual"), bot("casual"), 4, seed=1).leads) == {0}
    lead = estimate(duel(bot("strong"), bot("beginner"), 40, seed=1).leads)
    assert lead.mean > lead.margin
