"""The answer to "Could I have stopped it?", with hindsight kept apart from what could be known."""

from tutor.coach.review.hand_review import HandReview
from tutor.coach.review.hindsight import Escape, Harm, Hindsight, Way
from tutor.coach.said import Said
from tutor.coach.told import Told, Tone
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import card_name, card_names

GOALS = {Harm.MOON: "stops the moon", Harm.QUEEN: "spares you the queen"}


def tell_hindsight(found: Hindsight, review: HandReview) -> Told:
    goal, sure, lucky = GOALS[found.harm], found.sure, found.lucky
    if sure:
        how = "at once" if sure.way is Way.AT_ONCE else "against good play"
        title = f"Yes. Your last chance was trick {sure.turn}."
        sentences = [f"On this deal, {_swap(sure)} {goal} {how}.", _could_know(sure, review)]
        if lucky:
            late = f"The {card_name(lucky.card)} on trick {lucky.turn}"
            sentences.append(f"{late} works only if another player slips.")
    elif lucky:
        title = "Only if another player had slipped."
        sentences = [f"On trick {lucky.turn}, {_swap(lucky)} {goal} if someone then goes wrong."]
    else:
        title, sentences = "No.", []
    if not sure:
        sentences += _no_sure_way(found)
    if other := found.by_another:
        sentences.append(
            f"{SEAT_NAMES[other.seat]} could have stopped it, with the {card_name(other.card)} "
            f"on trick {other.turn}."
        )
    shown = sure or lucky
    cards = (shown.card, shown.played) if shown else ()
    return Told(title, Said(" ".join(sentences), cards), Tone.HINT)


def _no_sure_way(found: Hindsight) -> list[str]:
    none = "no other card of yours could be counted on against good play"
    if turn := found.safe_until:
        return [
            f"Up to trick {turn}, good play all round would mostly have kept you safe.",
            f"The others' next cards changed that, and from then on {none}.",
        ]
    aside = ["That leaves aside the pass, and cards that let a moon through."]
    return [f"On this deal {none}.", *aside * (found.harm is Harm.QUEEN and not found.lucky)]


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
