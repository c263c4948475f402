"""What a seat can see of another player's run at every point. It needs no search."""

from enum import StrEnum
from typing import NamedTuple

from tutor.game.cards import HEARTS, PENALTY_CARDS, QUEEN, rank_of
from tutor.game.scoring import shooter_of
from tutor.game.seats import Seat
from tutor.game.tricks import Trick
from tutor.game.view import View

HIGH_RANK = 11
ALARMING_HEARTS = 6
ALARMING_TRICKS = 3


class Clue(StrEnum):
    LEADS_HIGH = "leads_high"
    KEEPS_WINNING = "keeps_winning"


class MoonSign(NamedTuple):
    seat: Seat
    clue: Clue


def moon_sign(view: View) -> MoonSign | None:
    """One player has every penalty, and shows a sign of taking more.

    Being handed the queen is no such sign: that happens in most hands.
    """
    takers = [seat for seat, points in view.penalties.items() if points]
    if len(takers) != 1 or takers[0] == view.seat or shooter_of(view.won):
        return None
    clue = _clue(view, takers[0])
    return MoonSign(takers[0], clue) if clue else None


def _clue(view: View, seat: Seat) -> Clue | None:
    won = [
        t
        for t in view.tricks
        if t.is_complete and t.winning.seat == seat and PENALTY_CARDS & set(t.cards)
    ]
    since = [trick for trick in view.tricks[won[0].number :] if trick.leader == seat]
    hearts = sum(card[1] == HEARTS for trick in won for card in trick.cards)
    high_leads = [trick for trick in since if _led_high(trick)]
    if len(high_leads) >= 2 or any(trick.suit == HEARTS for trick in high_leads):
        return Clue.LEADS_HIGH
    if hearts >= ALARMING_HEARTS or len(won) >= ALARMING_TRICKS:
        return Clue.KEEPS_WINNING
    return Clue.LEADS_HIGH if high_leads and len(won) >= 2 and QUEEN in view.played else None


def _led_high(trick: Trick) -> bool:
    return rank_of(trick.cards[0]) >= HIGH_RANK
