"""Reading the forms that set work. As on the settings page, a radio button's value is JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from tutor.errors import BadInput
from tutor.formats.share_code import unpack
from tutor.game.cards import parse_cards
from tutor.game.deal import random_deal
from tutor.game.levels import Level
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.game.seated import seated_south
from tutor.game.seats import SEATS
from tutor.people.classes import dealing
from tutor.people.classes.limits import MOST_DEALS_AT_ONCE, MOST_PUZZLES
from tutor.people.classes.tasks import Difficulty
from tutor.services import Services
from tutor.store.models import SetTask
from tutor.store.settings import ONE_RULE
from tutor.store.setup import CoachMode
from tutor.validation import Misfit, Shape, validated

OF_A_WHOLE_GAME = ("pass_order", "hold_round", "target", "tie")


def _up_to(most: int) -> object:
    return Field(ge=1, le=most, description=f"a whole number from 1 to {most}")


@dataclass
class DealForm:
    source: Literal["random", "idea", "played", "laid"] = "random"
    count: Annotated[int, _up_to(MOST_DEALS_AT_ONCE)] = 1
    direction: Literal["left", "right", "across", "hold", "in_turn"] = "left"
    level: Level = "casual"
    coach_mode: CoachMode = "sealed"
    moon_advice: StrictBool = False


@dataclass
class PuzzlesForm:
    count: Annotated[int, _up_to(MOST_PUZZLES)] = 5
    difficulty: Difficulty = "easy"


def form_as(shape: type[Shape], form: Mapping[str, str]) -> Shape:
    def refusal(misfit: Misfit) -> BadInput:
        return BadInput("bad_request", f'"{misfit.field}" {misfit.must_be}.')

    return validated(shape, {name: _value(text) for name, text in form.items()}, refusal)


def _value(text: str) -> object:
    """A ticked box sends "on"."""
    try:
        return text == "on" or json.loads(text)
    except (ValueError, RecursionError):
        return text


def for_one_round(rules: Rules) -> Rules:
    return replace(rules, **{name: getattr(DEFAULT_RULES, name) for name in OF_A_WHOLE_GAME})


def rules_in(form: Mapping[str, str]) -> Rules:
    """Each box that may be left unticked is off by default."""
    named = {name.removeprefix(ONE_RULE): name for name in form if name.startswith(ONE_RULE)}
    kept = named.keys() - set(OF_A_WHOLE_GAME)
    return parse_rules({rule: _value(form[named[rule]]) for rule in kept})


def deal_tasks(services: Services, form: Mapping[str, str]) -> list[SetTask]:
    asked = form_as(DealForm, form)
    picked = dealing.Conditions(
        rules_in(form), asked.level, asked.coach_mode, not asked.moon_advice
    )
    if asked.source == "idea":
        return [dealing.idea_task(services, form.get("idea", ""), picked)]
    if asked.source == "played":
        if not form.get("code"):
            raise BadInput("bad_request", "Choose a round to take the cards from.")
        hand = seated_south(unpack(form["code"]))
        return [dealing.deal_task(services, hand.deal, hand.direction, picked)]
    if asked.source == "laid":
        hands = {seat: parse_cards(form.get(seat, "").split(), seat) for seat in SEATS}
        deals = [dealing.laid_out(hands, services.rng)]
    else:
        deals = [random_deal(services.rng) for _ in range(asked.count)]
    passes = DEFAULT_RULES.directions if asked.direction == "in_turn" else (asked.direction,)
    return [
        dealing.deal_task(services, deal, direction, picked)
        for deal, direction in zip(deals, cycle(passes), strict=False)
    ]
