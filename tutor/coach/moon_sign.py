"""A warning that another player may take every point, from what the seat can see."""

from dataclasses import dataclass

from tutor.coach.claims import table
from tutor.coach.claims.text import say
from tutor.game.cards import HEARTS, PENALTY_CARDS, QUEEN, rank_of
from tutor.game.scoring import shooter_of
from tutor.game.seats import Seat
from tutor.game.tricks import Trick
from tutor.game.view import View

HIGH_RANK = 11
ALARMING_HEARTS = 6
ALARMING_TRICKS = 3


@dataclass(frozen=True)
class MoonWarning:
    seat: Seat
    message: str

    def to_json(self) -> dict[str, str]:
        return {"seat": self.seat, "message": self.message}


def moon_warning(view: View) -> MoonWarning | None:
    """One player has every penalty, and shows a sign of taking more.

    Being handed the queen is no such sign: that happens in most hands. The words never guess at a
    plan, since a beginner has none.
    """
    takers = [seat for seat, points in view.penalties.items() if points]
    if len(takers) != 1 or takers[0] == view.seat or shooter_of(view.won):
        return None
    seat = takers[0]
    sign = _sign_of_shooting(view, seat)
    if not sign:
        return None
    point = table.point_noun(view.rules.jack_of_diamonds)
    message = say(
        f"{{}}{sign}. Watch out: {{}}. One {point} to anyone else stops it.",
        table.has_every_point(seat, view.penalties[seat], view.rules),
        table.their_moon_costs(view.rules),
    )
    return MoonWarning(seat, message.words)


def _sign_of_shooting(view: View, seat: Seat) -> str:
    won = [
        t
        for t in view.tricks
        if t.is_complete and t.winning.seat == seat and PENALTY_CARDS & set(t.cards)
    ]
    since = [trick for trick in view.tricks[won[0].number :] if trick.leader == seat]
    hearts = sum(card[1] == HEARTS for trick in won for card in trick.cards)
    high_leads = [trick for trick in since if _led_high(trick)]
    if len(high_leads) >= 2 or any(trick.suit == HEARTS for trick in high_leads):
        return ", and is leading high"
    if hearts >= ALARMING_HEARTS or len(won) >= ALARMING_TRICKS:
        return ", and could take the rest"
    if high_leads and len(won) >= 2 and QUEEN in view.played:
        return ", and has led high since"
    return ""


def _led_high(trick: Trick) -> bool:
    return rank_of(trick.cards[0]) >= HIGH_RANK


moon_sign = moon_warning
