"""The chance of winning the game from the four totals, and what it adds to a hand's score."""

import numpy as np

from tutor.advisor.kernel.compiling import Doubles
from tutor.advisor.weights import shipped_weights
from tutor.game.rules import Rules
from tutor.game.scoring import JACK_POINTS, MOON_POINTS, Totals
from tutor.game.seats import SEATS, Seat

# Late in a game a move is worth HAND_WEIGHT of its points, and the rest from the chance of winning.
HAND_WEIGHT = 0.25
POINTS_FOR_A_WIN = 40.0
# Where the game is all but lost, losing it now costs this much more. It outweighs the hand's
# points, which mean nothing once the game is over.
ALL_BUT_LOST, POINTS_FOR_A_LOSS = 0.8, 8.0


def can_end_soon(scores: Totals, rules: Rules) -> bool:
    return max(scores) + MOON_POINTS >= rules.target


def modelled_chances(totals: Doubles, target: int, terms: Doubles) -> Doubles:
    """A softmax of the totals, which sharpens as the highest nears the target."""
    room = np.maximum(target - totals.max(axis=-1, keepdims=True), 0)
    lead = totals.min(axis=-1, keepdims=True) - totals
    odds = np.exp(lead / np.sqrt(terms[0] + terms[1] * room))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def game_ends(totals: Doubles, rules: Rules) -> Doubles:
    """For rows of four totals, 1 where the game is over."""
    tied = (totals == totals.min(axis=-1, keepdims=True)).sum(axis=-1) > 1
    over = (totals.max(axis=-1) >= rules.target) & ~(tied & (rules.tie == "play_on"))
    return np.asarray(over, np.float64)


def win_chances(totals: Doubles, rules: Rules) -> Doubles:
    """For rows of four totals, each seat's chance. A shared win is split."""
    lowest = totals == totals.min(axis=-1, keepdims=True)
    going_on = modelled_chances(totals, rules.target, shipped_weights().win_spread)
    ended = game_ends(totals, rules)[..., None] > 0
    return np.where(ended, lowest / lowest.sum(axis=-1, keepdims=True), going_on)


def games_lost(totals: Doubles, rules: Rules) -> Doubles:
    """For rows of four totals, 1 for each seat that has lost."""
    behind = totals > totals.min(axis=-1, keepdims=True)
    return np.asarray(game_ends(totals, rules)[..., None] * behind)


def choose_moon(seat: Seat, scores: Totals, rules: Rules, jack_taker: Seat | None = None) -> str:
    """The shooter's better choice, given the totals before the hand."""
    before = np.array(scores, np.float64) + [JACK_POINTS * (each == jack_taker) for each in SEATS]
    adding, subtracting = _moon_choices(before[None], np.eye(4)[[SEATS.index(seat)]], rules)
    return "add" if adding[0] >= subtracting[0] else "subtract"


def _moon_choices(before: Doubles, shooters: Doubles, rules: Rules) -> tuple[Doubles, Doubles]:
    """The shooter's chance of the game after adding, and after subtracting."""
    subtracted = before - MOON_POINTS * shooters
    chances = (win_chances(np.array([subtracted + MOON_POINTS, subtracted]), rules) * shooters).sum(
        axis=-1
    )
    return chances[0], chances[1]


def totals_after(points: Doubles, jacks: Doubles, scores: Totals, rules: Rules) -> Doubles:
    """For rows of each seat's penalty points, with a 1 in `jacks` for the J♦'s taker."""
    before, shooters = JACK_POINTS * jacks + scores, (points == MOON_POINTS).astype(np.float64)
    adds = np.full(len(points), rules.moon == "add")
    if rules.moon == "choose":
        adds = np.greater_equal(*_moon_choices(before, shooters, rules))
    after_moon = before + MOON_POINTS * (adds[:, None] - shooters)
    return np.where(shooters.any(axis=-1, keepdims=True), after_moon, before + points)
