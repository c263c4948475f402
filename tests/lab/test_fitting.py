import numpy as np
import pytest

from tests.positions import views
from tutor.advisor.encoding import table_of
from tutor.advisor.kernel.net import aligned_rows, new_net, rate_cards
from tutor.advisor.kernel.rows import ROW_COUNT
from tutor.advisor.kernel.table import legal_cards
from tutor.advisor.weights import load_weights
from tutor.cli import main
from tutor.lab.arena import bot, duel, estimate
from tutor.lab.fitting.exact_net import add_gradient, new_exact_net, rate_exactly
from tutor.lab.fitting.trainer import first_weights, train


def test_the_gradient_matches_a_small_step():
    rng = np.random.default_rng(1)
    weights, table = first_weights(rng), table_of(views(0)[0])
    gradient = aligned_rows(ROW_COUNT, np.float32)
    net, slopes = new_exact_net(weights), rng.normal(size=13).astype(np.float32)

    def total():
        assert rate_exactly(net, table, legal_cards(table)) == 13
        return float(net.values @ slopes)

    before = total()
    add_gradient(net, 13, slopes, gradient)
    step = (1e-5 * np.abs(rng.normal(size=weights.shape)) * np.sign(gradient)).astype(np.float32)
    weights += step
    assert total() - before == pytest.approx((gradient * step).sum(), rel=0.03)


def test_the_fast_net_agrees_with_the_net_in_training():
    *_, (weights, rounded) = train(steps=2, seed=1)
    exact, fast = new_exact_net(weights), new_net(rounded)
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


def test_the_arena_cancels_luck_and_finds_the_stronger_player():
    assert set(duel(bot("casual"), bot("casual"), 4, seed=1).leads) == {0}
    lead = estimate(duel(bot("strong"), bot("beginner"), 40, seed=1).leads)
    assert lead.mean > lead.margin
