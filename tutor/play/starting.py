"""How each kind of game begins. Like the rest of deciding, none of this touches the database."""

from dataclasses import dataclass, replace

from tutor.advisor.opponents import SEEDS, Opponents
from tutor.course.lesson import Lesson, Practice
from tutor.game.hand import Hand
from tutor.game.levels import GOOD, Terms
from tutor.game.match import Match
from tutor.game.seated import SeatedHand, seated_south
from tutor.play.daily_deal import DailyDeal
from tutor.services import Services
from tutor.store.setup import Kind, Setup, Tag


@dataclass(frozen=True)
class Start:
    """`match` stands at the learner's turn. Moves already in it are not their decisions.

    A learner can start a game with a given `origin` only once.
    """

    setup: Setup
    match: Match
    origin: str | None = None


def start_game(
    services: Services, hand: Hand, level: str, moon_limit: bool, seed: int | None = None
) -> Start:
    opponents = _opponents(services, level) if seed is None else Opponents(level, seed)
    return _start(services, hand, Setup(opponents, moon_limit))


def start_daily(services: Services, deal: DailyDeal, moon_limit: bool) -> Start:
    setup = Setup(deal.opponents, moon_limit, Kind.DAILY, Tag(day=deal.day.isoformat()))
    return replace(_start(services, deal.hand, setup), origin=deal.origin)


def start_set_deal(position: SeatedHand, opponents: Opponents, tag: Tag) -> Start:
    """The position is at the learner's turn already."""
    setup = Setup(opponents, position.terms.moon_limit, Kind.SET, tag)
    return Start(setup, Match(position.hand), origin=tag["task"])


def start_practice(
    services: Services, lesson: Lesson, practice: Practice, moon_limit: bool, points_out: bool
) -> Start:
    """With `points_out`, the table says when the lesson's moment has come."""
    moon_limit = moon_limit and not practice.is_moon_try
    deal = services.analyst.practice_deal(lesson.slug, practice, Terms(moon_limit), services.rng)
    graded = bool(practice.concepts)
    tag = Tag(lesson=lesson.slug, points_out=points_out, graded=graded)
    opponents = Opponents(practice.level, deal.seed, practice.plans)
    return _start(services, deal.hand, Setup(opponents, moon_limit, Kind.PRACTICE, tag, graded))


def start_replay(services: Services, hand: Hand, played: Setup) -> Start:
    """From a point in a stored hand, against the same bots as before."""
    opponents = replace(played.opponents, seed=services.rng.randrange(SEEDS))
    tag = Tag(graded=played.is_graded) | _pass_tag(hand)
    if "day" in played.tag:
        tag["day"] = played.tag["day"]
    if "task" in played.tag:
        tag["task"] = played.tag["task"]
    setup = Setup(opponents, played.moon_limit, Kind.REPLAY, tag, counted=False)
    return _start(services, hand, setup)


def start_shared(services: Services, position: SeatedHand, level: str) -> Start:
    """Against the weaker players that the link names, or else against bots of `level`."""
    if position.terms.opponents != GOOD:
        level = position.terms.opponents
    opponents, tag = _opponents(services, level), Tag(seat=position.seat) | _pass_tag(position.hand)
    setup = Setup(opponents, position.terms.moon_limit, Kind.REPLAY, tag, counted=False)
    return _start(services, seated_south(position), setup)


def _pass_tag(hand: Hand) -> Tag:
    return Tag(pass_forgotten=True) if hand.pass_forgotten else Tag()


def _opponents(services: Services, level: str) -> Opponents:
    return Opponents(level, services.rng.randrange(SEEDS))


def _start(services: Services, hand: Hand, setup: Setup) -> Start:
    return Start(setup, services.analyst.bots_reply(Match(hand), setup.opponents))
