"""A hint as the table shows it to one learner."""

from typing import NotRequired, TypedDict

from tutor.coach.prompting import advise, standing
from tutor.coach.pupil import Pupil
from tutor.coach.said import Said
from tutor.coach.telling import explain
from tutor.coach.told import Told, ToldJson, Tone
from tutor.coach.verdict import Assessment, Verdict
from tutor.game.cards import Move
from tutor.game.words import card_names
from tutor.web.table_words import table_note

PASSES_COMPARED = 6


class ChoiceJson(TypedDict):
    cards: Move
    standing: str
    told: ToldJson


class HintJson(TypedDict):
    """`comparison` stands above the `choices`, of which the first is the advice."""

    advice: ToldJson
    comparison: ToldJson
    choices: list[ChoiceJson]
    footnote: str
    tried: NotRequired[ToldJson]


def present_hint(assessment: Assessment, tried: Verdict | None, pupil: Pupil) -> HintJson:
    best = assessment.best
    compared = assessment.options[:PASSES_COMPARED] if best.cards[1:] else assessment.options
    compared = tuple(sorted(compared, key=lambda option: not option.is_sound))
    shown: HintJson = {
        "advice": advise(best, pupil).to_json(),
        "comparison": _comparison(best, pupil).to_json(),
        "choices": [
            {
                "cards": option.cards,
                "standing": standing(option, option is best, pupil),
                "told": _asked_about(option, pupil),
            }
            for option in compared
        ],
        "footnote": "" if pupil.is_plain else table_note(best.opponents),
    }
    if tried:
        shown["tried"] = _asked_about(tried, pupil)
    return shown


def _comparison(best: Verdict, pupil: Pupil) -> Told:
    if pupil.is_plain:
        return Told(
            "How the choices compare.", Said("Pick one to hear why.", best.cards), Tone.HINT
        )
    words = "In points lost to the other three, on average."
    return Told("What each choice costs.", Said(words, best.cards), Tone.HINT)


def _asked_about(verdict: Verdict, pupil: Pupil) -> ToldJson:
    return explain(verdict, pupil).about(card_names(verdict.cards)).marking(verdict.cards).to_json()
