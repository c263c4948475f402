"""What a newcomer who plays by the tips is told, at the default table with the default settings."""

import random
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.advisor.opponents import SEEDS, Opponents
from tutor.advisor.readiness import warm_up
from tutor.analyst.analyst import Analyst
from tutor.analyst.turns import Turns
from tutor.coach.tips import tip_move
from tutor.coach.told import Told
from tutor.coach.verdict import Verdict
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.match import Match, Phase
from tutor.play.commentary import comment_on, stop_told
from tutor.play.deciding import decide_move, decide_next_hand
from tutor.play.state import GameState
from tutor.store.settings import Settings
from tutor.store.setup import Setup

ROUNDS = 200


@dataclass
class Heard:
    """In one round. An exception is a reason that begins "... is usually right, but not here"."""

    stops: int = 0
    new_ideas: int = 0
    exceptions: int = 0
    exceptions_in_full: int = 0

    def note(self, verdict: Verdict, told: Told) -> None:
        self.exceptions += verdict.follows_tip and told.said.words == verdict.reason
        self.exceptions_in_full += verdict.follows_tip


def run(scale: float, seed: int) -> None:
    warm_up()
    rounds = _rounds(Analyst(turns=Turns(1, most_ahead=0)), random.Random(seed))
    heard = [next(rounds) for _ in range(max(2, round(ROUNDS * scale)))]
    print(f"A newcomer who plays by the tips, {len(heard)} rounds. In each:")
    for label, counts in {
        "Stopped (aim: at most 0.50)": [each.stops for each in heard],
        'Hears "usually right, but not here" (aim: at most 0.33)': [e.exceptions for e in heard],
        'Would read it, by pressing every "Why?"': [each.exceptions_in_full for each in heard],
        "Is offered a new idea": [each.new_ideas for each in heard],
    }.items():
        margin = 1.96 * statistics.stdev(counts) / len(counts) ** 0.5
        print(f"  {label}: {statistics.mean(counts):.2f} ± {margin:.2f}")


def _rounds(analyst: Analyst, rng: random.Random) -> Iterator[Heard]:
    """Whole games, one after another, so that late rounds have their share."""
    settings = Settings()
    while True:
        setup = Setup(Opponents(settings.level, rng.randrange(SEEDS)), moon_limit=True)
        match = Match(Hand(random_deal(rng), settings.rules.directions[0], settings.rules))
        while True:
            game = GameState("", 0, 1, setup, (), 0, analyst.bots_reply(match, setup.opponents), {})
            heard = Heard()
            while game.view.is_my_turn:
                game = _turn(analyst, game, heard)
            yield heard
            if game.phase is not Phase.HAND_OVER:
                break
            match = decide_next_hand(analyst, game, rng).match or match


def _turn(analyst: Analyst, game: GameState, heard: Heard) -> GameState:
    """When stopped, the newcomer asks for the answer, and plays the advice."""
    change = decide_move(analyst, game, tip_move(game.view), "guided")
    if change.is_stopped:
        verdict = change.moves[0].verdict
        answer = stop_told(replace(game, stopped=(verdict,), is_stop_answered=True))
        assert answer
        heard.stops += 1
        heard.note(verdict, answer)
        game = replace(game, stops=heard.stops)
        change = decide_move(analyst, game, change.moves[0].options[0].cards)
    (move,) = change.moves
    assert change.match
    excused = frozenset([move.turn] if move.excused else [])
    game = replace(
        game, match=change.match, verdicts={move.turn: move.verdict}, excused_turns=excused
    )
    heard.new_ideas += move.excused
    heard.note(move.verdict, comment_on(game, move.turn))
    return game
