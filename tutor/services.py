"""What the site needs besides the database. They are passed in, so that tests control them."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from tutor.analyst.analyst import Analyst


@dataclass
class Services:
    analyst: Analyst = field(default_factory=Analyst)
    now: Callable[[], datetime] = field(default=partial(datetime.now, UTC))
    rng: random.Random = field(default_factory=random.SystemRandom)
