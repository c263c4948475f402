"""The deals that a teacher sets: at random, laid out, from a played round, or for an idea."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.advisor.opponents import SEEDS, Opponents
from tutor.course.catalogue import site_course
from tutor.course.lesson import Lesson
from tutor.errors import BadInput, Refusal
from tutor.formats.share_code import pack
from tutor.game.cards import DECK, HAND_SIZE, Card, in_order
from tutor.game.deal import Deal
from tutor.game.hand import Hand
from tutor.game.match import Match
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.game.seats import LEARNER, SEAT_NAMES, SEATS, Direction, Seat
from tutor.game.words import card_name
from tutor.people.classes.limits import LONGEST_NOTE, LONGEST_TITLE
from tutor.services import Services
from tutor.store.models import SetTask, TaskKind
from tutor.store.setup import CoachMode, Kind, Setup


@dataclass(frozen=True)
class Conditions:
    """What the teacher picks. All pupils get the same advice, so they share its searches."""

    rules: Rules
    level: str
    coach_mode: CoachMode
    moon_limit: bool


def laid_out(hands: Mapping[Seat, Sequence[Card]], rng: random.Random) -> Deal:
    """The rest is dealt at random."""
    placed = Counter(card for cards in hands.values() for card in cards)
    if twice := [card for card, times in placed.items() if times > 1]:
        raise BadInput("bad_deal", f"The {card_name(twice[0])} is dealt more than once.")
    rest = [card for card in rng.sample(DECK, len(DECK)) if card not in placed]
    for seat, cards in hands.items():
        if len(cards) > HAND_SIZE:
            raise BadInput("bad_deal", f"{SEAT_NAMES[seat]} has more than {HAND_SIZE} cards.")
    return tuple(
        in_order([*hands[seat], *(rest.pop() for _ in range(HAND_SIZE - len(hands[seat])))])
        for seat in SEATS
    )


def deal_task(services: Services, deal: Deal, direction: Direction, picked: Conditions) -> SetTask:
    hand = Hand(deal, direction, picked.rules)
    return _task(services, hand, Opponents(picked.level, services.rng.randrange(SEEDS)), picked)


def ideas() -> dict[str, Lesson]:
    """The lessons for whose idea a deal can be found."""
    lessons = site_course().lessons.items()
    return {slug: each for slug, each in lessons if each.practice and each.practice.concepts}


def idea_task(services: Services, slug: str, picked: Conditions) -> SetTask:
    """Found against the teacher's bots and rules, with any rule that the idea needs."""
    if not (lesson := ideas().get(slug)) or not (practice := lesson.practice):
        raise BadInput("bad_request", "Choose an idea from the list.")
    if picked.level == "expert":
        message = "Expert bots think too long to try many deals. Choose other opponents."
        raise Refusal("no_deal_found", message)
    rules = replace(picked.rules, **practice.rules.changes())
    practice = replace(practice, rules=rules, opponents=picked.level)
    picked = replace(picked, moon_limit=picked.moon_limit and not practice.is_moon_try)
    opponents = Opponents(picked.level, 0, practice.plans)
    terms = Setup(opponents, picked.moon_limit, Kind.SET).terms
    if not (found := services.analyst.confirmed_deal(practice, terms, services.rng)):
        message = "No deal with that idea turned up this time. Try again, or with strong opponents."
        raise Refusal("no_deal_found", message)
    task = _task(services, found.hand, replace(opponents, seed=found.seed), picked)
    task.title, task.slug = lesson.title[:LONGEST_TITLE], slug
    task.note = practice.goal if len(practice.goal) <= LONGEST_NOTE else ""
    return task


def _task(services: Services, hand: Hand, opponents: Opponents, picked: Conditions) -> SetTask:
    """It is kept at South's first turn, so that a class that starts together waits for no bot."""
    start = services.analyst.bots_reply(Match(hand), opponents).hand
    terms = Setup(opponents, picked.moon_limit, Kind.SET).terms
    return SetTask(
        kind=TaskKind.DEAL,
        codes=[pack(SeatedHand(start, LEARNER, terms))],
        level=opponents.level,
        seed=opponents.seed,
        plans=dict(opponents.plans),
        coach_mode=picked.coach_mode,
    )
