"""Counting drills: some tricks are played, then a question is asked about what is left."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.advisor.playout import play_out
from tutor.course.questions import NOBODY, true_answers
from tutor.english import listed
from tutor.game.cards import DECK, HAND_SIZE, SUITS, Suit, in_suit
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.seats import HOLD, LEARNER, SEAT_NAMES
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

CHOICES = 5
NOBODY_VOID_SHARE = 0.15


class CountingLevel(NamedTuple):
    """`suits_named` is how many suits the learner is told to watch."""

    tricks: range
    suits_named: int


COUNTING_LEVELS = {
    1: CountingLevel(range(3, 6), 1),
    2: CountingLevel(range(5, 8), 2),
    3: CountingLevel(range(7, 10), 4),
}


class CountingQuestion(NamedTuple):
    text: str
    choices: list[str]
    answer: str
    explanation: str


@dataclass(frozen=True)
class CountingDrill:
    """`views` are South's, before the first trick and after each one."""

    kind: str
    views: list[View]
    briefing: str
    question: CountingQuestion


def _how_many(view: View, suit: Suit, rng: random.Random) -> CountingQuestion | None:
    name, out = SUIT_NAMES[suit], in_suit(view.unseen, suit)
    played, held = len(in_suit(view.played, suit)), len(in_suit(view.hand, suit))
    most = HAND_SIZE - held
    if played < 3 or most < CHOICES:
        return None
    lowest = rng.randint(max(0, len(out) - CHOICES + 1), min(len(out), most - CHOICES + 1))
    left = f"{len(out)}: the {card_names(out)}" if out else "none"
    return CountingQuestion(
        f"How many {name}s do the other three still hold, in all?",
        [str(count) for count in range(lowest, lowest + CHOICES)],
        true_answers(f"cards-out {suit}", view)[0],
        f"Of the 13 {name}s, {played} have been played and you hold {held or 'none'}. "
        f"That leaves {left}.",
    )


def _who_is_void(view: View, suit: Suit, rng: random.Random) -> CountingQuestion | None:
    name, (answer, *more) = SUIT_NAMES[suit], true_answers(f"shown-void {suit}", view)
    if more or all(trick.suit != suit for trick in view.tricks):
        return None
    if answer != NOBODY:
        trick = view.tricks[view.shown_voids[answer, suit] - 1]
        explanation = (
            f"A {name} was led on trick {trick.number}, and {SEAT_NAMES[answer]} played the "
            f"{card_name(dict(trick.plays)[answer])}. So {SEAT_NAMES[answer]} has no {name}s."
        )
    elif rng.random() < NOBODY_VOID_SHARE:
        explanation = f"Each time a {name} was led, the other three all played a {name}."
    else:
        return None
    return CountingQuestion(
        f"Which of the other three has shown that they have no {name}s?",
        [*view.others, NOBODY],
        answer,
        explanation,
    )


def _which_is_highest(view: View, suit: Suit, rng: random.Random) -> CountingQuestion | None:
    name, (answer,) = SUIT_NAMES[suit], true_answers(f"highest-out {suit}", view)
    choices = list(in_suit(set(DECK) - set(view.hand), suit)[::-1][:CHOICES])
    if answer not in choices or len(in_suit(view.played, suit)) < 3:
        return None
    gone = choices[: choices.index(answer)]
    above = f"The {card_names(gone)} {'have' if gone[1:] else 'has'} been played. " if gone else ""
    return CountingQuestion(
        f"Which is the highest {name} that the other three still hold?",
        choices,
        answer,
        f"{above}The {card_name(answer)} has not been played, and you do not hold it. "
        f"No higher {name} is in their hands.",
    )


KINDS: dict[str, tuple[str, Callable[[View, Suit, random.Random], CountingQuestion | None]]] = {
    "cards-out": ("Count the {} as they are played.", _how_many),
    "shown-void": ("Watch who runs out of {}.", _who_is_void),
    "highest-out": ("Watch which high {} are played.", _which_is_highest),
}


def counting_drill(seed: int, level: int) -> CountingDrill:
    """The same drill for the same seed and level."""
    rng = random.Random(seed)
    kind = rng.choice(list(KINDS))
    briefing, ask = KINDS[kind]
    while True:
        hand = play_out(Hand(random_deal(rng), HOLD))
        tricks, suits = rng.choice(COUNTING_LEVELS[level].tricks), rng.sample(SUITS, len(SUITS))
        if question := ask(hand.before_play(4 * tricks).view(LEARNER), suits[0], rng):
            views = [hand.before_play(4 * count).view(LEARNER) for count in range(tricks + 1)]
            named = listed(
                f"{SUIT_NAMES[s]}s" for s in sorted(suits[: COUNTING_LEVELS[level].suits_named])
            )
            return CountingDrill(kind, views, briefing.format(named), question)
