"""What a learner has chosen. A setting that they never touched is not stored."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

from pydantic import StrictBool, with_config
from sqlalchemy import update

from tutor.errors import BadInput, quoted
from tutor.game.levels import Level
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.store.database import db
from tutor.store.models import Learner
from tutor.validation import Misfit, parsed_by, validated

ONE_RULE = "rules."


@with_config(extra="forbid")
@dataclass(frozen=True)
class Settings:
    coach_mode: Literal["guided", "feedback", "own"] = "guided"
    voice: Literal["auto", "plain", "full"] = "auto"
    level: Level = "beginner"
    rules: Annotated[Rules, parsed_by(parse_rules)] = DEFAULT_RULES
    pace: Literal["slow", "normal", "fast"] = "normal"
    auto_forced: StrictBool = False
    hand_order: Literal["alternating", "suits", "high_first"] = "alternating"
    card_size: Literal["normal", "large"] = "normal"
    deck: Literal["classic", "four_colour"] = "classic"
    colour_scheme: Literal["system", "light", "dark"] = "system"
    sound: StrictBool = False
    tracker: StrictBool = False
    moon_advice: StrictBool = False
    confirm_play: Literal["auto", "always", "never"] = "auto"
    shortcuts: StrictBool = True

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def parse_settings(values: object) -> Settings:
    """A missing key takes its default. Raises BadInput, naming the cause."""
    return validated(Settings, values, _refusal)


def _refusal(misfit: Misfit) -> BadInput:
    if misfit.kind == "unknown" or not misfit.field:
        return BadInput("bad_settings", f"There is no setting {quoted(misfit.field)}.")
    return BadInput(f"unknown_{misfit.field}", f'"{misfit.field}" {misfit.must_be}.')


def settings_of(learner: Learner | None) -> Settings:
    return parse_settings(learner.settings) if learner else Settings()


def locked_settings(learner: Learner) -> dict[str, Any]:
    """As stored now. Writing first locks the row, so that two changes at once both count."""
    db.session.execute(update(Learner).filter_by(id=learner.id).values(settings=Learner.settings))
    db.session.refresh(learner)
    return learner.settings


def change_settings(learner: Learner, changes: dict[str, Any]) -> Settings:
    """All else stays as it is stored now. A key such as "rules.target" changes one house rule."""
    values = dict(locked_settings(learner))
    for name, value in changes.items():
        if name.startswith(ONE_RULE):
            rules = parse_rules(values.get("rules")).to_json()
            values["rules"] = rules | {name.removeprefix(ONE_RULE): value}
        else:
            values[name] = value
    settings = parse_settings(values)
    # A choice of the default is kept too, so that loading an older file cannot undo it.
    learner.settings = {name: settings.to_json()[name] for name in values}
    db.session.commit()
    return settings
