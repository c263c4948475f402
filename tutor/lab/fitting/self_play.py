"""Self-play that turns deals into a gradient.

At each decision, several cards are played out on the real deal, every seat using its own view. The
net is pulled towards the differences between the results. Both sides of a difference share a deal,
so most of the luck cancels and no critic is needed. Cards count by how much the net likes them,
which spends a small net on the choices that are close.
"""

import math
from typing import NamedTuple

import numpy as np

from tutor.advisor.kernel.chance import random_card, uniform
from tutor.advisor.kernel.compiling import Doubles, Floats, Ints, Shorts, compiled, inlined
from tutor.advisor.kernel.net import MOST_CARDS, Net, best_rated, new_net
from tutor.advisor.kernel.playing import chosen_card, complete_pass, play_out
from tutor.advisor.kernel.table import (
    BONUS,
    BROKEN,
    CASUAL,
    CAUTIOUS,
    DECK,
    EXACT,
    GOOD,
    HANDS,
    HEARTS_INSTEAD,
    JACK_BIT,
    LUCK,
    MANNER,
    OPEN_FIRST_TRICK,
    PASS_STEPS,
    PASSED,
    PASSING,
    QUEEN_BREAKS,
    QUEEN_WAITS,
    SHOOTER,
    STYLE,
    TABLE_SIZE,
    TURN,
    begin_play,
    copy_table,
    distinct_cards,
    hand_score,
    play,
    points_remain,
    set_aside,
    shooter_of,
)
from tutor.game.cards import HAND_SIZE, PASS_SIZE
from tutor.lab.fitting.exact_net import ExactNet, add_gradient, new_exact_net, rate_exactly

CAUTIOUS_SHARE, SHOOTER_SHARE = 0.12, 0.03
# Real tables are not all experts, so these seats err. Nothing is learnt from their choices.
ERRING_SHARE = 0.16
SHOOTER_BONUS = 60.0
# Search does not know what the others passed, so the net also learns to play without that.
FORGETFUL_SHARE = 0.3
SLIP_CHANCE = 0.015
CURIOSITY = 0.04
# A card liked this much is always played out; others by chance, and then count this much.
SURE_SHARE = 0.25
PASSES_STUDIED = 0.25


class Student(NamedTuple):
    """One thread's working space. `endings` has a finished table for each card tried."""

    net: ExactNet
    playout_net: Net
    gradient: Floats
    rng: Ints
    table: Ints
    line: Ints
    endings: Ints
    shares: Doubles
    slopes: Floats


def new_student(weights: Floats, rounded: Shorts, gradient: Floats) -> Student:
    return Student(
        new_exact_net(weights),
        new_net(rounded),
        gradient,
        np.zeros(1, np.int64),
        np.zeros(TABLE_SIZE, np.int64),
        np.zeros(TABLE_SIZE, np.int64),
        np.zeros((MOST_CARDS, TABLE_SIZE), np.int64),
        np.zeros(MOST_CARDS),
        np.zeros(MOST_CARDS, np.float32),
    )


@compiled
def deal_table(table: Ints, rng: Ints) -> None:
    """A fresh deal under the default rules, with a random direction."""
    for field in range(TABLE_SIZE):
        table[field] = 0
    deck = DECK
    for turn in range(4 * HAND_SIZE):
        bit = 1 << random_card(deck, rng)
        table[HANDS + turn % 4] |= bit
        deck ^= bit
    table[PASS_STEPS] = int(4 * uniform(rng))
    table[PASSING] = table[PASS_STEPS] != 0
    table[QUEEN_BREAKS] = 1
    table[LUCK] = int(2.0**62 * uniform(rng))


@inlined
def _reward(ending: Ints, seat: int) -> float:
    eager = ending[STYLE + seat] == SHOOTER
    reward = SHOOTER_BONUS * (eager and shooter_of(ending) == seat) - hand_score(ending, seat)
    return reward / 3 if eager else reward


@compiled
def _share_out(student: Student, count: int, temperature: float) -> int:
    """Fill `shares` with how much each card counts (0: not tried), and draw the card to play."""
    values, shares = student.net.values, student.shares
    best, total = best_rated(values, count), 0.0
    for at in range(count):
        shares[at] = math.exp((values[at] - values[best]) / temperature)
        total += shares[at]
    drawn, draw = best, uniform(student.rng) * total
    for at in range(count):
        if 0 <= draw < shares[at] and uniform(student.rng) < 0.5:
            drawn = at
        draw -= shares[at]
        shares[at] = (1 - CURIOSITY) * shares[at] / total + CURIOSITY / count
        if at != best and shares[at] < SURE_SHARE:
            shares[at] = SURE_SHARE * (uniform(student.rng) * SURE_SHARE < shares[at])
    return int(uniform(student.rng) * count) if uniform(student.rng) < SLIP_CHANCE else drawn


@compiled
def _learn(student: Student, count: int, seat: int) -> None:
    """The gradient of the squared errors of all differences, each pair weighted by its shares."""
    shares, slopes, total, weighted = student.shares, student.slopes, 0.0, 0.0
    for at in range(count):
        slopes[at] = student.net.values[at] - _reward(student.endings[at], seat)
        total += shares[at]
        weighted += shares[at] * slopes[at]
    for at in range(count):
        slopes[at] = shares[at] * (total * slopes[at] - weighted)
    add_gradient(student.net, count, slopes, student.gradient)


@inlined
def _tried(student: Student, count: int) -> int:
    tried = 0
    for at in range(count):
        tried += student.shares[at] > 0
    return tried


@compiled
def _try_picks(student: Student, count: int) -> None:
    seat, endings = student.table[TURN], student.endings
    for at in range(count):
        if student.shares[at] == 0:
            continue
        copy_table(student.table, endings[at])
        set_aside(endings[at], 1 << student.net.cards[at])
        complete_pass(student.playout_net, endings[at])
        for other in range(at + 1):
            if other == at:
                begin_play(endings[at])
                play_out(student.playout_net, endings[at])
            elif (
                student.shares[other]
                and endings[other, PASSED + seat] == endings[at, PASSED + seat]
            ):
                copy_table(endings[other], endings[at])
                break


@compiled
def _study_passes(student: Student, temperature: float) -> None:
    table = student.table
    for seat in range(4):
        table[TURN] = seat
        complete_pass(student.playout_net, table)
    for seat in range(4):
        if table[MANNER + seat] != EXACT or uniform(student.rng) > PASSES_STUDIED:
            continue
        table[TURN] = seat
        table[HANDS + seat] |= table[PASSED + seat]
        table[PASSED + seat] = 0
        for _ in range(PASS_SIZE):
            count = rate_exactly(student.net, table, table[HANDS + seat])
            drawn = _share_out(student, count, temperature)
            if _tried(student, count) > 1:
                _try_picks(student, count)
                _learn(student, count, seat)
            set_aside(table, 1 << student.net.cards[drawn])


@compiled
def _study_plays(student: Student, temperature: float) -> None:
    # While `line_known`, `line` is how the hand ends if every seat now plays its favourite.
    table, net, line_known = student.table, student.net, False
    while points_remain(table):
        cards = distinct_cards(table)
        if cards & (cards - 1) == 0 or table[MANNER + table[TURN]] != EXACT:
            play(table, chosen_card(student.playout_net, table))
            continue
        count = rate_exactly(net, table, cards)
        best, drawn = best_rated(net.values, count), _share_out(student, count, temperature)
        line_holds = line_known and drawn == best
        if _tried(student, count) > 1:
            for at in range(count):
                if at == best and line_known:
                    copy_table(student.line, student.endings[at])
                elif student.shares[at]:
                    copy_table(table, student.endings[at])
                    play(student.endings[at], net.cards[at])
                    play_out(student.playout_net, student.endings[at])
            _learn(student, count, table[TURN])
            line_holds = student.shares[drawn] > 0
            copy_table(student.endings[drawn], student.line)
        line_known = line_holds
        play(table, net.cards[drawn])


@inlined
def _draw_rules(table: Ints, rng: Ints) -> None:
    """Each house rule comes up about as often as it takes to learn."""
    table[QUEEN_BREAKS] = uniform(rng) < 0.8
    table[QUEEN_WAITS] = uniform(rng) < 0.08
    table[HEARTS_INSTEAD] = uniform(rng) < 0.08
    table[OPEN_FIRST_TRICK] = uniform(rng) < 0.08
    table[BROKEN] = uniform(rng) < 0.06
    table[BONUS] = JACK_BIT * (uniform(rng) < 0.18)


@compiled
def study_deals(student: Student, deals: int, temperature: float) -> None:
    """Add the gradient from that many deals to `student.gradient`."""
    table, rng = student.table, student.rng
    for _ in range(deals):
        deal_table(table, rng)
        _draw_rules(table, rng)
        for seat in range(4):
            draw = uniform(rng)
            if draw < CAUTIOUS_SHARE + SHOOTER_SHARE:
                table[STYLE + seat] = CAUTIOUS if draw < CAUTIOUS_SHARE else SHOOTER
            elif draw > 1 - ERRING_SHARE:
                table[MANNER + seat] = CASUAL if uniform(rng) < 0.5 else GOOD
        if table[PASSING]:
            _study_passes(student, temperature)
        begin_play(table)
        for seat in range(4):
            if uniform(rng) < FORGETFUL_SHARE:
                table[PASSED + seat] = 0
        _study_plays(student, temperature)
