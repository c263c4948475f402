"""Games won by a search that plays to the score, against one that ignores it."""

import random
from dataclasses import replace

import numpy as np

from tutor.advisor.budget import QUICK
from tutor.advisor.winning import can_end_soon, win_chances
from tutor.game.scoring import NO_SCORE
from tutor.game.seats import SEATS
from tutor.lab.arena import Player, bot, estimate, new_game, played_game, share_of_win

GAMES = 1000
CONTESTED = 0.4
BUDGET = replace(QUICK, first_deals=64, most_deals=192, playouts=700)


def run(scale: float, seed: int) -> None:
    rng, games, aware = random.Random(seed), max(2, round(GAMES * scale)), bot("expert", BUDGET)
    players: list[Player] = [aware, lambda view: aware(replace(view, scores=NO_SCORE))]
    table = dict.fromkeys(SEATS, bot("strong"))
    wins: list[list[float]] = []
    for _ in range(games):
        # The two play alike until the end is in sight, so the net plays that part, once.
        match, deals = new_game(rng)
        late = played_game(match, deals, table, lambda hand: can_end_soon(hand.scores, hand.rules))
        # A seat that is far ahead or far behind would end the same way however it played.
        chances = win_chances(np.array(late.hand.scores, float), late.hand.rules)
        seat = SEATS[np.abs(chances - CONTESTED).argmin()]
        ends = [played_game(late, deals, table | {seat: player}) for player in players]
        wins.append([share_of_win(end, seat) for end in ends])
    with_score, without = (estimate(column) for column in zip(*wins, strict=True))
    gain = estimate([first - second for first, second in wins])
    print(f"One searching seat against three strong bots, {games} endgames played both ways.")
    print(f"It takes the seat whose chance of winning is nearest {CONTESTED:.0%}.")
    print(f"Games won: {with_score.percent()} with the score, {without.percent()} without.")
    print(f"Gain on the same deals: {gain.percent()}")
