"""How much of a verdict a learner is told, and in which voice. The verdict itself never changes."""

from dataclasses import replace

from tutor.advisor.grades import Grade
from tutor.coach.catalogue import CONCEPTS, LEVEL
from tutor.coach.memory import Echo, Recall
from tutor.coach.pupil import Pupil
from tutor.coach.said import Said
from tutor.coach.told import LessonOffer, Told, Tone
from tutor.coach.verdict import Verdict
from tutor.english import counted
from tutor.game.words import card_names

TONES = {
    Grade.FORCED: Tone.PLAIN,
    Grade.BEST: Tone.GOOD,
    Grade.GOOD: Tone.GOOD,
    Grade.INACCURACY: Tone.WARN,
    Grade.MISTAKE: Tone.BAD,
    Grade.BLUNDER: Tone.BAD,
}
NEW_IDEA = "Not the best, but the idea is new."
ONLY_CARD = "It is the only card that you may play."
ANY_QUESTION = "What could go wrong with that?"


def explain(verdict: Verdict, pupil: Pupil, excused: bool = False) -> Told:
    """The grade and its reason, for someone who has asked. The full reason is one "Why?" away."""
    grade = verdict.grade
    if grade is Grade.FORCED:
        return Told(verdict.headline, verdict.plain or Said(ONLY_CARD, verdict.cards), grade=grade)
    full = Told(
        NEW_IDEA if excused else verdict.headline,
        Said(verdict.reason, verdict.named_cards, verdict.named_seats),
        Tone.HINT if excused else TONES[grade],
        grade,
        lesson_offer(verdict.concept, pupil),
    )
    if not pupil.is_plain:
        return full
    title = NEW_IDEA if excused else f"{grade.capitalize()}."
    # A verdict from an earlier release has no plain words, but its short line has no odds.
    return replace(full, title=title, said=verdict.plain or Said(verdict.short), more=full)


def comment(
    verdict: Verdict, pupil: Pupil, excused: bool = False, recalled: Recall | None = None
) -> Told:
    """What is said unasked, once a move is made. It stays into the next turn, so it names it."""
    whole = explain(verdict, pupil, excused)
    full = whole.more or whole
    if verdict.grade is Grade.FORCED:
        told = replace(whole, said=Said())
    elif verdict.is_sound and verdict.concept == LEVEL:
        told = replace(whole, said=Said(), more=full)
    elif pupil.is_plain or ((verdict.is_mistake or excused) and not recalled):
        told = whole
    else:
        told = replace(whole, said=Said(verdict.short), more=full)
    if not (verdict.is_mistake or excused):
        told = replace(told, lesson=None)
    if recalled:
        told = replace(told, title=_recalling(verdict.grade, recalled, excused))
    return told.about(your_move(verdict))


def stop(verdict: Verdict, pupil: Pupil, is_answered: bool, recalled: Recall | None = None) -> Told:
    """A question about a move that has not been played, or else its answer."""
    answer = explain(verdict, pupil)
    if not set(verdict.versus) <= {*verdict.cards, *answer.said.cards}:
        better = f"Better: {'pass ' if verdict.cards[1:] else ''}the {card_names(verdict.versus)}."
        answer = replace(answer.marking(verdict.versus), title=f"{answer.title} {better}")
    if is_answered:
        return answer
    title = f"Wait: the same slip as {_when(recalled)}." if recalled else "Wait."
    return Told(title, _question(verdict), Tone.WARN, verdict.grade, more=answer, asks=True)


def miss(verdict: Verdict, pupil: Pupil) -> Told:
    """A wrong try at a puzzle. The reason names the better move, so it waits to be asked for."""
    whole = explain(verdict, pupil)
    title = f"{whole.title} Try again."
    return Told(title, _question(verdict), Tone.WARN, verdict.grade, more=whole, asks=True)


def lesson_offer(concept: str, pupil: Pupil) -> LessonOffer | None:
    """An idea's name may hold a term, so one that has not been taught is offered as new."""
    if concept not in CONCEPTS:
        return None
    label = "Lesson" if concept in pupil.met else "New lesson"
    return {"slug": CONCEPTS[concept].lesson, "label": label, "idea": CONCEPTS[concept].name}


def cost_in_words(points: float, pupil: Pupil) -> str:
    if not pupil.is_plain:
        return f"{points:.1f} points"
    return f"about {counted(round(points), 'point')}" if points >= 1 else "less than a point"


def your_move(verdict: Verdict) -> str:
    return "Your pass" if verdict.cards[1:] else f"Your {card_names(verdict.cards)}"


def _question(verdict: Verdict) -> Said:
    """No ring goes round a card of the better move that the learner has not picked."""
    ask = verdict.ask or Said(ANY_QUESTION, verdict.cards)
    hidden = set(verdict.versus) - set(verdict.cards)
    return replace(ask, cards=tuple(card for card in ask.cards if card not in hidden))


def _recalling(grade: Grade, recalled: Recall, excused: bool) -> str:
    when = _when(recalled)
    if recalled.echo is Echo.FOUND:
        return f"{grade.capitalize()}. Well done: you missed this idea {when}."
    if excused:
        return f"Not the best: the same new idea as {when}."
    return f"{grade.capitalize()}, the same slip as {when}."


def _when(recalled: Recall) -> str:
    if recalled.turn is None:
        return "in an earlier round"
    return f"on trick {recalled.turn}" if recalled.turn else "in your pass"
