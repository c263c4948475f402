"""The deal of the day: the same cards, and the same bots, for everyone on a site."""

import hmac
import random
from dataclasses import dataclass
from datetime import date

from tutor.advisor.opponents import SEEDS, Opponents
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES

DAILY_LEVEL = "casual"


@dataclass(frozen=True)
class DailyDeal:
    """Every try at it has this `origin`, and a learner has only one game of any origin."""

    day: date
    origin: str
    hand: Hand
    opponents: Opponents


def deal_of(day: date, secret: str) -> DailyDeal:
    """It follows from the site's secret, so every process agrees, and nobody else can tell it."""

    def drawn(what: str) -> bytes:
        return hmac.digest(secret.encode(), f"daily {what} {day}".encode(), "sha256")

    rng = random.Random(drawn("cards"))
    hand = Hand(random_deal(rng), rng.choice(DEFAULT_RULES.directions))
    opponents = Opponents(DAILY_LEVEL, rng.randrange(SEEDS))
    return DailyDeal(day, drawn("origin").hex()[:16], hand, opponents)
