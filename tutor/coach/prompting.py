"""What a learner is told before they move, in their voice: a hint, a plan or a warning."""

from dataclasses import replace

from tutor.coach.pupil import Pupil
from tutor.coach.said import MoonWarning, RoundPlan, Voices
from tutor.coach.telling import explain
from tutor.coach.told import Told, Tone
from tutor.coach.verdict import Verdict
from tutor.game.words import card_names

NO_COST_BELOW = 0.05


def advise(best: Verdict, pupil: Pupil) -> Told:
    title = f"{'Pass' if best.cards[1:] else 'Play'} the {card_names(best.cards)}."

    def as_advice(told: Told) -> Told:
        return Told(
            title, told.said, Tone.HINT, None, told.lesson, told.more and as_advice(told.more)
        )

    return as_advice(explain(best, pupil).marking(best.cards))


def standing(option: Verdict, is_advice: bool, pupil: Pupil) -> str:
    """A word or a figure that sets one choice beside the others."""
    if is_advice:
        return "best"
    if pupil.is_plain:
        return option.grade.value
    return "no cost" if option.loss < NO_COST_BELOW else f"+{option.loss:.1f}"


def plan_steps(plan: RoundPlan, pupil: Pupil) -> list[Told]:
    parts = {"What is safe.": plan.safe, "The danger.": plan.danger, "What to do.": plan.action}
    return [_in_voice(title, voices, Tone.HINT, pupil) for title, voices in parts.items()]


def warn(warning: MoonWarning, pupil: Pupil) -> Told:
    return _in_voice("", warning.message, Tone.WARN, pupil)


def _in_voice(title: str, voices: Voices, tone: Tone, pupil: Pupil) -> Told:
    full = Told(title, voices.full, tone)
    if not pupil.is_plain or voices.plain == voices.full:
        return full
    return replace(full, said=voices.plain, more=full)
