"""Rules about the queen of spades, in play."""

from tutor.coach.situation import Situation
from tutor.coach.tips import ENOUGH_GUARDS
from tutor.course.practice_rules.chance import Chance, to_play
from tutor.course.practice_rules.words import guards, top_card
from tutor.game.cards import QUEEN, SPADES
from tutor.game.words import card_names


def mind_the_catcher(at: Situation) -> Chance | None:
    catchers = [card for card in at.catchers if card in at.legal]
    if not catchers:
        return None
    winners = [card for card in catchers if at.can_win(card)]
    is_on_table = bool(at.view.trick and QUEEN in at.view.trick.cards)
    if winners and (is_on_table or at.queen_behind):
        where = "was on the table" if is_on_table else "could have been with a player after you"
        why = f"The queen {where}, and your {card_names(winners, 'or')} could catch her."
        return to_play(at, set(at.legal) - set(winners), why)
    if at.queen_out and len(at.guards) < ENOUGH_GUARDS:
        why = "The queen was still out but could not land on you here, so it was a safe time for "
        return to_play(at, catchers, f"{why}the {card_names(catchers, 'or')}.")
    return None


def smoke_out(at: Situation) -> Chance | None:
    if at.role != "lead" or not at.queen_out or at.catchers:
        return None
    why = "The queen was still out, and no spade of yours could catch her."
    return to_play(at, at.guards, why)


def look_after_the_queen(at: Situation) -> Chance | None:
    if QUEEN not in at.legal:
        return None
    if at.role == "discard":
        return to_play(at, [QUEEN], "You could not follow suit, so the Q♠ could go safely.")
    if at.stays_under(QUEEN):
        return to_play(at, [QUEEN], f"{top_card(at)} was winning, so the Q♠ could go under it.")
    if at.role == "follow":
        why = "Nothing on the table beat the Q♠, so she could have won her own 13 points."
        return to_play(at, set(at.legal) - {QUEEN}, why)
    if at.can_win(QUEEN):
        why = "If you led the Q♠, she could win her own 13 points."
        if at.guards:
            why = f"Your Q♠ had {guards(at)}, and spade leads would use up her protection."
        return to_play(at, set(at.legal) - set(at.mine[SPADES]), why)
    return None
