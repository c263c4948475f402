"""The answer to "Could I have stopped it?", with hindsight kept apart from what could be known."""

from dataclasses import replace

from tutor.coach.review.hand_review import HandReview
from tutor.coach.review.hindsight import SURE, Escape, Harm, Hindsight, Way
from tutor.coach.review.story import ending_of
from tutor.coach.said import Said
from tutor.coach.told import Told, Tone
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import card_name, card_names

GOALS = {Harm.MOON: "stops the moon", Harm.QUEEN: "spares you the queen"}


def tell_hindsight(found: Hindsight, review: HandReview) -> Told:
    """Where the seat had a way of its own, what others might have done waits behind "Why?"."""
    goal, sure, lucky = GOALS[found.harm], found.sure, found.lucky
    asides = []
    if sure:
        title = f"Yes. Your last chance was trick {sure.turn}."
        way = f"On this deal, {_swap(sure)} {goal} {_how(sure)}"
        sentences = [f"{way}, and {ending_of(sure.ending, sure.seat)}.", _could_know(sure, review)]
        if lucky:
            late = f"The {card_name(lucky.card)} on trick {lucky.turn}"
            asides.append(f"{late} works only if another player slips.")
    elif lucky:
        title = "Only if another player had slipped."
        way = f"On trick {lucky.turn}, {_swap(lucky)} {goal} if someone then goes wrong."
        sentences = [way, *_no_sure_way(found)]
    else:
        title, sentences = "No.", _no_sure_way(found)
    if other := found.by_another:
        chance = f"the {card_name(other.card)} on trick {other.turn}"
        (asides if sure else sentences).append(
            f"{SEAT_NAMES[other.seat]} had a chance to stop it, with {chance}."
        )
    cards = (found.shown.card, found.shown.played) if found.shown else ()
    told = Told(title, Said(" ".join(sentences), cards), Tone.HINT)
    whole = replace(told, said=Said(" ".join([*sentences, *asides]), cards))
    return replace(told, more=whole) if asides else told


def _how(escape: Escape) -> str:
    if escape.way is Way.AT_ONCE:
        return "at once"
    often = f"{round(10 * escape.share)} times in 10 " * (escape.share < SURE)
    return f"{often}against good play"


def _no_sure_way(found: Hindsight) -> list[str]:
    none = "no other card of yours could be counted on against good play"
    if turn := found.safe_until:
        return [
            f"Up to trick {turn}, good play all round would mostly have kept you safe.",
            f"The others' next cards changed that, and from then on {none}.",
        ]
    sentences = [f"On this deal {none}."]
    if found.lucky:
        return sentences
    if vain := found.in_vain:
        better = f"The {card_name(vain.card)} on trick {vain.turn} is better on average"
        return [*sentences, f"{better}, but not enough here. Step on to see why."]
    aside = ["That leaves aside the pass, and cards that let a moon through."]
    return sentences + aside * (found.harm is Harm.QUEEN)


def _swap(escape: Escape) -> str:
    return f"the {card_name(escape.card)} in place of your {card_name(escape.played)}"


def _could_know(escape: Escape, review: HandReview) -> str:
    move = next((move for move in review.choices if move.turn == escape.turn), None)
    if move is None:
        return "That is hindsight, and changes no grade."
    if move.verdict.is_sound:
        sound = f"your {card_name(escape.played)} was sound"
        return f"That is hindsight: from what you could see {sound}, and its grade stays."
    if any(option.cards == (escape.card,) and option.is_sound for option in move.options):
        return "You could have found it: it was the better card from what you could see, too."
    advice = card_names(move.options[0].cards)
    return f"That is hindsight: from what you could see, the coach would have played the {advice}."
