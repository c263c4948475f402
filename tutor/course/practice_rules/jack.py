"""Rules for a table where the jack of diamonds counts."""

from tutor.coach.situation import Situation
from tutor.course.practice_rules.chance import Chance, to_pass, to_play
from tutor.english import counted
from tutor.game.cards import DIAMONDS, JACK
from tutor.game.scoring import QUEEN_POINTS
from tutor.game.words import card_names

JACK_GUARDS, CATCHER_GUARDS = 3, 2


def win_the_jack(at: Situation) -> Chance | None:
    if at.points >= QUEEN_POINTS:
        return None
    if sure := [card for card in at.legal if at.wins_jack(card)]:
        why = f"Your {card_names(sure, 'or')} was sure to win the jack."
        # Another winner keeps the lead, and the chance with it.
        return to_play(at, sure, why, filter(at.must_win, at.legal) if at.role == "lead" else ())
    if at.jack_mine and JACK in at.legal and at.goes_over(JACK):
        why = "Your J♦ was not sure to win here, and he could wait."
        return to_play(at, set(at.legal) - {JACK}, why)
    return None


def keep_for_the_jack(at: Situation) -> Chance | None:
    others = len(at.mine[DIAMONDS]) - 1
    if at.jack_mine and others >= JACK_GUARDS:
        why = f"You had {others} other diamonds, so the idea was to keep the J♦."
        return to_pass(why, keep=[JACK])
    low = len(at.mine[DIAMONDS]) - len(at.jack_catchers)
    if at.jack_catchers and low >= CATCHER_GUARDS:
        best = at.jack_catchers[-1:]
        why = f"You had {counted(low, 'lower diamond')} to wait with, so the idea was to keep the "
        return to_pass(f"{why}{card_names(best)} to catch the jack.", keep=best)
    return None
