"""What the learner is told at the end of a practice hand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.course.lesson import Practice
from tutor.course.practice import Judged, Options, PracticeTry, judge_tries, moment_turns
from tutor.course.practice_outcome import other_way
from tutor.english import listed
from tutor.game.hand import Hand
from tutor.game.words import card_names

MOST_LISTED = 3
SMALL_SLIP = "I did not mark it down, but the habit matters."


@dataclass(frozen=True)
class GoalResult:
    """`met` is None when nothing counted. `turn` is the one that the text is about."""

    met: bool | None
    text: str
    turn: int | None = None


def goal_result(
    practice: Practice, hand: Hand, tries: Sequence[PracticeTry], options: Mapping[int, Options]
) -> GoalResult:
    """Of a finished hand."""
    if not practice.concepts:
        return GoalResult(True, "You have played a whole round of Hearts. Well done!")
    judged = judge_tries(practice, hand, tries, options)
    if not judged:
        return _unjudged(moment_turns(practice, hand, options), tries)
    missed = [each for each in judged if not each.is_used]
    if missed:
        # A slip that the coach marked down teaches more than one that cost nothing.
        shown = min(missed, key=lambda each: each.tried.grade.is_sound)
    else:
        shown = max(judged, key=lambda each: options[each.tried.turn][-1].loss)
    outcome = other_way(practice, hand, shown, tries)
    sentences = (_missed if missed else _met)(shown, judged, outcome)
    return GoalResult(not missed, " ".join(filter(None, sentences)), shown.tried.turn)


def _unjudged(moments: Sequence[int], tries: Sequence[PracticeTry]) -> GoalResult:
    for tried in tries:
        if tried.turn in moments:
            text = (
                f"The moment came on trick {tried.turn}. Your {card_names(tried.move)} was a good "
                "card too, but not the one that this goal is about. Deal another to try the idea."
            )
            return GoalResult(None, text, tried.turn)
    return GoalResult(None, "The moment for this idea never came. Deal another, and look for it.")


def _met(shown: Judged, judged: Sequence[Judged], outcome: str) -> list[str]:
    sentences = ["Goal met.", f"{_chose(shown)}.", shown.why]
    if not shown.tried.grade.is_sound:
        move = "card" if shown.tried.turn else "pass"
        named = card_names(shown.tried.move) if shown.tried.turn else move
        sentences.append(
            f"But the {named} was a mistake for another reason, which the review shows."
            if shown.tried.grade.is_mistake
            else f"For another reason, there was a still better {move}."
        )
    if others := [each for each in judged if each is not shown]:
        sentences.append(f"You also used the idea on {_tricks(others)}.")
    sentences.append(outcome)
    if any(each.tried.helped for each in judged):
        sentences.append("You had some help, so try once more without it.")
    return sentences


def _missed(shown: Judged, judged: Sequence[Judged], outcome: str) -> list[str]:
    tried, right = shown.tried, card_names(shown.right)
    # The reason for a pass names the cards that matter, and the hint's others do not.
    is_named = bool(shown.why) and not tried.turn
    instead = "" if is_named else f", where the idea called for the {right}"
    sentences = ["Goal missed this time.", f"{_chose(shown)}{instead}.", shown.why]
    if shown.played != tried.move:
        # After a second thought, a good ending was no luck.
        sentences.append("You thought again, but the first try counts.")
    else:
        sentences += [SMALL_SLIP * tried.grade.is_sound, outcome]
    if used := [each for each in judged if each.is_used]:
        sentences.append(f"You did use the idea on {_tricks(used)}.")
    return sentences


def _chose(judged: Judged) -> str:
    tried = judged.tried
    cards, stood = card_names(tried.move), judged.played == tried.move
    if not tried.turn:
        return f"You {'passed' if stood else 'first chose to pass'} the {cards}"
    return f"On trick {tried.turn} you {'played' if stood else 'first chose'} the {cards}"


def _tricks(judged: Sequence[Judged]) -> str:
    if len(judged) > MOST_LISTED:
        return f"{len(judged)} other tricks"
    turns = listed(str(each.tried.turn) for each in judged)
    return f"tricks {turns}" if judged[1:] else f"trick {turns}"
