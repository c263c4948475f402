"""What a learner has chosen. A setting that they never touched is not stored."""

from dataclasses import asdict, dataclass
from typing import Any

from tutor.advisor.bots import LEVELS
from tutor.errors import BadInput, quoted
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.game.words import listed
from tutor.store.models import Learner

SWITCH = (False, True)
CHOICES: dict[str, tuple[str, ...] | tuple[bool, ...]] = {
    "coach_mode": ("guided", "feedback", "own"),
    "level": LEVELS,
    "pace": ("slow", "normal", "fast"),
    "auto_forced": SWITCH,
    "hand_order": ("alternating", "suits", "high_first"),
    "card_size": ("normal", "large"),
    "deck": ("classic", "four_colour"),
    "colour_scheme": ("system", "light", "dark"),
    "sound": SWITCH,
    "tracker": SWITCH,
    "moon_advice": SWITCH,
    "confirm_play": ("auto", "always", "never"),
    "shortcuts": SWITCH,
}


@dataclass(frozen=True)
class Settings:
    coach_mode: str = "guided"
    level: str = "beginner"
    rules: Rules = DEFAULT_RULES
    pace: str = "normal"
    auto_forced: bool = False
    hand_order: str = "alternating"
    card_size: str = "normal"
    deck: str = "classic"
    colour_scheme: str = "system"
    sound: bool = False
    tracker: bool = False
    moon_advice: bool = False
    confirm_play: str = "auto"
    shortcuts: bool = True

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def parse_settings(values: dict[str, Any]) -> Settings:
    """A missing key takes its default. Raises BadInput, naming the cause."""
    for name, value in values.items():
        if name != "rules":
            _check_setting(name, value)
    checked: dict[str, Any] = values | {"rules": parse_rules(values.get("rules"))}
    return Settings(**checked)


def _check_setting(name: str, value: object) -> None:
    if name not in CHOICES:
        raise BadInput("bad_settings", f"There is no setting {quoted(name)}.")
    choices = CHOICES[name]
    if type(value) is not type(choices[0]) or value not in choices:
        wanted = listed(map(quoted, choices), "or")
        raise BadInput(f"unknown_{name}", f'"{name}" must be {wanted}, not {quoted(value)}.')


def settings_of(learner: Learner | None) -> Settings:
    return parse_settings(learner.settings) if learner else Settings()


def change_settings(learner: Learner, changes: dict[str, Any]) -> Settings:
    settings = parse_settings(learner.settings | changes)
    # A choice of the default is kept too, so that loading an older file cannot undo it.
    learner.settings = {name: settings.to_json()[name] for name in learner.settings | changes}
    return settings
