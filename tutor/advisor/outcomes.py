"""What playouts came to: one number for the search, and the evidence for the coach."""

from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tutor.advisor import winning
from tutor.advisor.encoding import mask_of
from tutor.advisor.fates import Fates
from tutor.advisor.kernel import tallies
from tutor.advisor.kernel.compiling import Doubles, Ints
from tutor.advisor.kernel.playing import JACK_TAKER, OUTCOME_SIZE, POINTS, try_move
from tutor.advisor.weights import thread_net
from tutor.game.cards import Move
from tutor.game.scoring import JACK_POINTS, MOON_POINTS
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View

Outcomes: TypeAlias = NDArray[np.int8]
"""A row for each playout, as `kernel.playing.try_move` writes it."""


@dataclass(frozen=True)
class Evidence:
    """Means and chances over the playouts of one move, for the seat that makes it."""

    score: float
    """The seat's margin for the whole hand. Never blended."""
    points: float
    """Own penalty points in the whole hand, with a moon counted as 26 taken."""
    hearts: float
    """Hearts taken from this trick on."""
    win_trick: float
    trick_points: float
    queen_this_trick: float
    queen: float
    """The chance of taking her from this trick on."""
    jack: float
    """The chance of ending the hand with the J♦, where he counts."""
    jack_this_trick: float
    own_moon: float
    other_moon: float
    moon_by: dict[Seat, float]
    queen_to: dict[Seat, float]
    jack_to: dict[Seat, float]
    points_to: dict[Seat, float]
    """Points that each seat takes from this trick on, the jack's included."""
    win_game: float
    """This and the next three are worked out once the game can end within the hand, else 0."""
    ends_game: float
    loses_game: float
    """The chance that the game ends with this hand, and another seat wins it."""
    reaches_target: dict[Seat, float]
    deals: int
    fates: Fates = field(compare=False)


def outcomes_of(root: Ints, move: Move, deals: Ints) -> Outcomes:
    """Make the move on each deal, and play it out."""
    outcomes = np.zeros((len(deals), OUTCOME_SIZE), np.int8)
    try_move(thread_net(), root, mask_of(move), deals, root.copy(), outcomes)
    return outcomes


def _totals(view: View, outcomes: Outcomes) -> Doubles:
    points = outcomes[:, POINTS : POINTS + 4].astype(np.float64)
    jacks = (outcomes[:, JACK_TAKER, None] == np.arange(4)).astype(np.float64)
    return winning.totals_after(points, jacks, view.scores, view.rules)


def costs_of(view: View, outcomes: Outcomes, wants_moon: bool, last_stand: bool = False) -> Doubles:
    """What the search minimises. Unless it is wanted, the seat's own moon is just points taken."""
    costs, me = np.empty(len(outcomes)), SEATS.index(view.seat)
    tallies.fill_margins(outcomes, me, wants_moon, costs)
    if not winning.can_end_soon(view.scores, view.rules):
        return costs
    if not wants_moon:
        outcomes = outcomes.copy()
        outcomes[outcomes[:, POINTS + me] == MOON_POINTS, POINTS + me] -= 1
    totals = _totals(view, outcomes)
    game = winning.POINTS_FOR_A_WIN * winning.win_chances(totals, view.rules)[:, me]
    lost = last_stand * winning.POINTS_FOR_A_LOSS * winning.games_lost(totals, view.rules)[:, me]
    return winning.HAND_WEIGHT * costs - (1 - winning.HAND_WEIGHT) * game + lost


def _game_chances(view: View, outcomes: Outcomes) -> list[float]:
    """Of winning the game, ending it and losing it now, and of each seat reaching the target."""
    if not winning.can_end_soon(view.scores, view.rules):
        return [0.0] * 7
    totals, rules, me = _totals(view, outcomes), view.rules, SEATS.index(view.seat)
    events = np.column_stack(
        [
            winning.win_chances(totals, rules)[:, me],
            winning.game_ends(totals, rules),
            winning.games_lost(totals, rules)[:, me],
            totals >= rules.target,
        ]
    )
    return [float(chance) for chance in events.mean(axis=0)]


def evidence_of(view: View, outcomes: Outcomes) -> Evidence:
    me, tallied = SEATS.index(view.seat), np.zeros(tallies.TALLY_SIZE)
    tallies.tally(outcomes, me, tallied)
    means: list[float] = tallied.tolist()
    points, moon_by, queen_to, jack_to = (
        dict(zip(SEATS, means[first : first + 4], strict=True))
        for first in (tallies.SEAT_POINTS, tallies.MOONS, tallies.QUEENS, tallies.JACKS)
    )
    win_game, ends_game, loses_game, *reaches_target = _game_chances(view, outcomes)
    return Evidence(
        score=means[tallies.SCORE],
        points=points[view.seat],
        hearts=means[tallies.HEARTS],
        win_trick=means[tallies.TRICKS_WON],
        trick_points=means[tallies.POINTS_NOW],
        queen_this_trick=means[tallies.QUEENS_NOW],
        queen=queen_to[view.seat],
        jack=jack_to[view.seat],
        jack_this_trick=means[tallies.JACKS_NOW],
        own_moon=moon_by[view.seat],
        other_moon=sum(moon_by[seat] for seat in view.others),
        moon_by=moon_by,
        queen_to=queen_to,
        jack_to=jack_to,
        points_to={s: points[s] + JACK_POINTS * jack_to[s] - view.taken[s] for s in SEATS},
        win_game=win_game,
        ends_game=ends_game,
        loses_game=loses_game,
        reaches_target=dict(zip(SEATS, reaches_target, strict=True)),
        deals=len(outcomes),
        fates=Fates(view, outcomes),
    )
