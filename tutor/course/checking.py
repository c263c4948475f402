"""Proof that an exercise is true of its position, by the rules and by the coach."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from tutor.coach.advice import Advice
from tutor.course.attempts import harm_done
from tutor.course.contents import Course
from tutor.course.goals import ANY
from tutor.course.history import is_told
from tutor.course.jack_checking import jack_faults
from tutor.course.judging import Adviser, Grades
from tutor.course.lesson import CardExercise, Exercise, Question
from tutor.course.lines import any_card, cards_towards_goal, endings, meets_goal, punishment
from tutor.course.links import link_faults
from tutor.course.markup import marked
from tutor.course.questions import true_answers
from tutor.course.source import Fault
from tutor.english import listed
from tutor.errors import BadInput
from tutor.game.cards import Card, Move
from tutor.game.hand import Hand
from tutor.game.levels import GOOD
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.game.words import CARDS_BY_NAME, card_names

MOST_SOUND_LINES = 24
OWNERS = {"your": LEARNER} | {f"{name.lower()}'s": seat for seat, name in SEAT_NAMES.items()}
OWNED_CARD = re.compile(rf"\b({'|'.join(OWNERS)}) ({'|'.join(CARDS_BY_NAME)})", re.IGNORECASE)


def course_faults(course: Course, advise: Adviser, beside: Course | None = None) -> Iterator[Fault]:
    """The course may link to what is `beside` it."""
    advise = lru_cache(advise)
    yield from course.faults
    yield from link_faults(course, beside or course)
    for lesson in course.everything:
        for exercise in lesson.exercises.values():
            faults = list(exercise_faults(exercise, advise))
            yield from faults or jack_faults(exercise, advise)


def exercise_faults(exercise: Exercise, advise: Adviser) -> Iterator[Fault]:
    yield from _misplaced_cards(exercise)
    yield from _untold_history(exercise)
    if isinstance(exercise, Question):
        yield from _question_faults(exercise)
    elif isinstance(exercise, CardExercise):
        if exercise.by_rules:
            yield from _faults_by_rules(exercise)
        else:
            yield from _faults_by_coach(exercise, advise)


def _misplaced_cards(exercise: Exercise) -> Iterator[Fault]:
    """Words such as "your K♦" and "East's 9♦" must be true of what South has seen."""
    view, table = exercise.position.view, exercise.table
    owned = {*view.plays, *((LEARNER, card) for card in view.hand + view.passed)}
    owned |= {(view.receiver, card) for card in view.passed}
    wrong = table.table("wrong")
    places = [(table, key) for key in ("prompt", "hint", "right")]
    for place, key in places + [(wrong, key) for key in wrong.values]:
        for words in OWNED_CARD.finditer(" ".join(place.texts(key, False)).replace("’", "'")):
            if (OWNERS[words[1].lower()], CARDS_BY_NAME[words[2].upper()]) not in owned:
                yield place.fault(f'The position does not show "{words[0]}".', key)


def _untold_history(exercise: Exercise) -> Iterator[Fault]:
    """A card that a hint or the answer names must be one that the learner could account for."""
    view, given = exercise.position.view, marked(exercise.prompt).cards
    named = marked(" ".join([*exercise.hints, exercise.right])).cards
    untold = [
        card for card in named if not (card in given or is_told(view, exercise.history, card))
    ]
    if untold:
        problem = f'The words name the {card_names(untold)}, which "history" does not account for.'
        yield exercise.table.fault(problem, "history")


def _question_faults(question: Question) -> Iterator[Fault]:
    try:
        answers = true_answers(question.ask, question.position.view)
    except BadInput as error:
        yield question.table.fault(error.message, "ask")
        return
    if answers != [question.answer]:
        yield question.table.fault(
            f"The position gives {listed(answers)}, not just {question.answer}.", "answer"
        )


def _faults_by_rules(exercise: CardExercise) -> Iterator[Fault]:
    table, start = exercise.table, exercise.position.hand
    if exercise.kind == "pass":
        if exercise.wrong:
            yield table.fault("The rules allow any three cards, so no pass is wrong.", "wrong")
        return
    sound = [(card,) for card in cards_towards_goal(exercise, start)]
    if not sound:
        yield table.fault("No way of playing meets the goal.", "goal")
    if fine := [card for (card,) in sound if (card,) in exercise.wrong]:
        yield table.fault(f"The {card_names(fine)} can meet the goal.", "wrong")
    if exercise.kind == "play":
        if set(sound) != set(exercise.accept):
            cards = " ".join(card for (card,) in sound)
            yield table.fault(f'The cards that meet the goal are "{cards}".', "accept")
        listed_cards = {card for (card,) in (*sound, *exercise.wrong)}
        if left := set(any_card(start)) - listed_cards:
            yield table.fault(f"Nothing explains the {card_names(left)}.", "wrong")
    elif exercise.goal != ANY and not exercise.missed:
        yield table.fault('"missed" must say why the goal was not met.', "missed")


def _faults_by_coach(exercise: CardExercise, advise: Adviser) -> Iterator[Fault]:
    """Near the boundary of sound play the author decides, so new weights seldom make a fault."""
    table, grades = exercise.table, Grades.of(exercise.position.view, exercise.opponents, advise)
    for move in exercise.accept:
        if grades.verdict(move).is_surely_unsound:
            yield table.fault(f"{grades.told(move)}, so it cannot be accepted.", "accept")
    if exercise.kind == "play":
        for move in grades.moves:
            if move not in exercise.accept and grades.verdict(move).is_surely_sound:
                yield table.fault(f"{grades.told(move)}, so it must be accepted.", "accept")
    # An unlisted card would be judged against good players.
    left = set(grades.moves) - {*exercise.accept, *exercise.wrong}
    if left and exercise.opponents != GOOD:
        yield table.fault(f"Nothing explains the {card_names(card for (card,) in left)}.", "wrong")
    for move in exercise.wrong:
        if grades.verdict(move).is_surely_sound:
            yield table.fault(f"{grades.told(move)}, so it is not wrong.", "wrong")
    # Cards that share the first explanation are equally tempting, and one clear case is enough.
    first = next(iter(table.table("wrong").values), "")
    tempting = list(exercise.wrong)[: 1 if exercise.kind == "pass" else len(first.split())]
    if not tempting:
        yield table.fault("Explain the tempting wrong move under [exercise.NAME.wrong].", "wrong")
    elif not any(grades.verdict(move).is_surely_unsound for move in tempting):
        problem = f"{grades.told(tempting[0])}. The tempting move must be a clear mistake."
        yield table.fault(problem, "wrong", first)
    elif exercise.play_on > 1 and not harm_done(exercise, punishment(exercise, tempting[0][0])):
        yield table.fault("Playing on does not punish the tempting card in this deal.", "play_on")
    if exercise.kind == "goal":
        yield from _goal_faults(exercise, advise)


def _goal_faults(exercise: CardExercise, advise: Adviser) -> Iterator[Fault]:
    """Sound play must always reach the goal, or luck would decide."""
    start = exercise.position.hand

    def choose(hand: Hand) -> list[Card]:
        legal = any_card(hand)
        return sound_cards(advise(exercise.position.seen(hand))) if legal[1:] else list(legal)

    ends = list(islice(endings(exercise, start, choose), MOST_SOUND_LINES + 1))
    if len(ends) > MOST_SOUND_LINES:
        yield exercise.table.fault("There are too many sound lines. Play fewer tricks.", "length")
    elif missed := next((end for end in ends if not meets_goal(exercise, end)), None):
        line = " ".join(card for seat, card in missed.plays[len(start.plays) :] if seat == LEARNER)
        yield exercise.table.fault(f'The sound line "{line}" misses the goal.', "goal")


def sound_cards(advice: Advice) -> list[Card]:
    """One card for each surely sound choice: cards that are the same in effect count once."""
    moves: list[Move] = []
    for move in advice.evaluation.moves:
        is_new = not any(advice.evaluation.equivalent(move, other) for other in moves)
        if is_new and advice.verdict(move).is_surely_sound:
            moves.append(move)
    return [card for (card,) in moves]
