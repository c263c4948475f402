"""What each expert idea gains over habit, when both are played out on the deals of self-play."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from tutor.advisor.encoding import mask_of, table_of
from tutor.advisor.kernel.playing import DEAL_LUCK, DEAL_SIZE
from tutor.advisor.kernel.table import HANDS
from tutor.advisor.outcomes import costs_of, outcomes_of
from tutor.advisor.players import players_at
from tutor.advisor.playout import played_at_table
from tutor.coach.situation import Situation
from tutor.course.expert_choices import Choice
from tutor.course.figures import Gain
from tutor.game.cards import PENALTY_CARDS
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.levels import GOOD
from tutor.game.rules import DEFAULT_RULES
from tutor.game.seats import LEARNER, SEATS
from tutor.lab.expert_ideas import IDEAS, Idea

PLAYOUTS = 8
WEAK, WEAK_SHARE = "beginner", 4
ERRORS_FOR_95_PERCENT = 1.96


def simulate_gains(strong_hands: Sequence[Hand], seed: int) -> dict[str, Gain]:
    """An idea that came up less than twice is left out."""
    rng = random.Random(seed)
    tables = {GOOD: strong_hands, WEAK: _among_beginners(len(strong_hands) // WEAK_SHARE, rng)}
    saved: dict[str, list[float]] = defaultdict(list)
    for level, hands in tables.items():
        for hand in hands:
            for name, before, choice in first_chances(hand, level):
                saved[name].append(points_saved(before, IDEAS[name], choice, rng))
    return {name: _gain(IDEAS[name], saved[name]) for name in IDEAS if len(saved[name]) > 1}


def _among_beginners(rounds: int, rng: random.Random) -> list[Hand]:
    dealt = (Hand(random_deal(rng), DEFAULT_RULES.directions[n % 4]) for n in range(rounds))
    return [played_at_table(hand, LEARNER, players_at(WEAK), rng.getrandbits(62)) for hand in dealt]


def first_chances(hand: Hand, level: str) -> Iterator[tuple[str, Hand, Choice]]:
    """One for each idea at most, so that no two cases share a deal."""
    waiting = {name: idea for name, idea in IDEAS.items() if idea.opponents == level}
    last_point = max(at for at, play in enumerate(hand.plays) if play.card in PENALTY_CARDS)
    for count, (seat, _) in enumerate(hand.plays[: last_point + 1]):
        if level == GOOD or seat == LEARNER:
            before = hand.before_play(count)
            at = Situation(before.view(seat))
            for name, idea in list(waiting.items()) if at.legal[1:] else ():
                if choice := idea.choice(at):
                    del waiting[name]
                    yield name, before, choice


def points_saved(hand: Hand, idea: Idea, choice: Choice, rng: random.Random) -> float:
    """On the real deal. Each seat plays on from its own view, with the same whims after both."""
    view = hand.view(hand.turn)
    roots = [table_of(view, style, players_at(idea.opponents)) for style in idea.styles]
    deals = roots[0][None, :DEAL_SIZE].repeat(PLAYOUTS, axis=0)
    deals[:, HANDS : HANDS + 4] = [mask_of(hand.held(seat)) for seat in SEATS]
    deals[:, DEAL_LUCK] = [rng.getrandbits(62) for _ in range(PLAYOUTS)]
    with_idea, by_habit = (
        costs_of(view, outcomes_of(root, (card,), deals), wants_moon=True).mean()
        for root, card in zip(roots, choice, strict=True)
    )
    return float(by_habit - with_idea)


def _gain(idea: Idea, saved: list[float]) -> Gain:
    error = ERRORS_FOR_95_PERCENT * stdev(saved) / len(saved) ** 0.5
    return Gain(
        idea.doing,
        idea.instead,
        idea.opponents,
        round(fmean(saved), 2),
        round(error, 2),
        len(saved),
    )
