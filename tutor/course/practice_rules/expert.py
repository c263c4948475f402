"""Rules for the expert unit."""

from collections.abc import Collection

from tutor.coach.situation import Situation
from tutor.course import expert_choices as choices
from tutor.course.practice_rules.chance import Chance, to_play
from tutor.course.practice_rules.words import has_every_point, suit_name
from tutor.english import listed
from tutor.game.cards import HEARTS, QUEEN, SUITS, Card, suit_of
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.words import card_name

MANY_VOIDS = 2
CLUES = {
    choices.Denial.LED: "led a low spade",
    choices.Denial.THREW: "did not throw the queen",
    choices.Denial.SPARED: "played low under a big spade",
}
"""The most telling is last."""


def place_the_queen(at: Situation) -> Chance | None:
    if choices.big_spade(at, is_denied=True):
        why = f"{listed(_clues(at, at.queen_behind).values())}, so the queen was unlikely to fall."
        return to_play(at, at.catchers, why)
    if not choices.big_spade(at, is_denied=False):
        return None
    clues = _clues(at, at.known.holders(QUEEN))
    suspects = [seat for seat in at.known.holders(QUEEN) if seat not in clues]
    if clues and len(suspects) == 1 and suspects[0] in at.behind:
        pointed = f"That pointed to {SEAT_NAMES[suspects[0]]} for the queen, still to play."
        return to_play(at, at.guards, f"{listed(clues.values())}. {pointed}")
    return None


def _clues(at: Situation, seats: Collection[Seat]) -> dict[Seat, str]:
    """The most telling play by which each of them has denied the queen."""
    found = [(*clue, trick) for trick in at.view.tricks for clue in choices.denials(trick)]
    return {
        seat: f"{SEAT_NAMES[seat]} {words} on trick {trick.number}"
        for kind, words in CLUES.items()
        for seat, denial, trick in found
        if denial is kind and seat in seats
    }


def count_a_hand(at: Situation) -> Chance | None:
    if at.role != "lead" or at.may_shoot:
        return None
    for seat in at.behind:
        gone = [suit_name(suit) for suit in SUITS if (seat, suit) in at.view.shown_voids]
        if len(gone) >= MANY_VOIDS:
            had = f"{SEAT_NAMES[seat]} had run out of {listed(gone)}"
            return _sure_losers(at, had)
    return None


def _sure_losers(at: Situation, had: str) -> Chance | None:
    sure = [card for card in at.legal if not at.can_win(card)]

    def why(card: Card) -> str:
        if not at.is_exit(card):
            who = SEAT_NAMES[seat] if (seat := at.must_beat(card)) else "someone"
            return f"{had}. By the count, {who} had to beat the {card_name(card)}."
        suit = suit_name(suit_of(card))
        return f"{had}, and could throw points. All the {suit} out beat the {card_name(card)}."

    return to_play(at, sure, why)


def strip_first(at: Situation) -> Chance | None:
    if at.role != "lead" or at.queen_out or not any(map(at.is_exit, at.legal)):
        return None
    suits = [
        suit
        for suit, mine in at.mine.items()
        if suit != HEARTS and mine and at.out[suit] and not at.higher_out(mine[0])
        if QUEEN not in mine
    ]
    return to_play(
        at,
        (card for suit in suits for card in at.mine[suit]),
        lambda card: (
            f"Any lead of {suit_name(suit_of(card))} would have put you back in, so the idea was "
            "to play that suit before your exit."
        ),
        (card for card in at.legal if not at.is_exit(card)),
    )


def last_four(at: Situation) -> Chance | None:
    if choice := choices.win_then_exit(at):
        why = f"Your {card_name(choice.idea)} was the top card left, and your "
        return to_play(at, [choice.idea], f"{why}{card_name(choice.habit)} was a sure exit.")
    if at.role != "discard" or len(at.view.hand) > choices.LAST_CARDS or at.queen_mine:
        return None
    # A shooter may never give up the lead, and then no card of ours has to win.
    if at.sole_taker and at.rival_may_shoot:
        return None
    live = [card for card in at.legal if at.out[suit_of(card)]]
    return to_play(
        at,
        (card for card in live if not at.higher_out(card) and not at.below(card)),
        lambda card: f"Your {card_name(card)} was bare, and had to win if its suit was led.",
        (card for card in live if not at.is_exit(card)),
    )


def let_it_wait(at: Situation) -> Chance | None:
    if choices.duck_the_queen(at):
        reason = "a block would have brought you the queen"
    elif choices.wait_with_a_stopper(at):
        reason = f"your {card_name(at.mine[HEARTS][-1])} was the top heart, and could wait"
    else:
        return None
    assert at.sole_taker
    why = f"{has_every_point(at, at.sole_taker)}, but {reason}."
    return to_play(at, filter(at.stays_under, at.legal), why)


def draw_the_hearts(at: Situation) -> Chance | None:
    if at.role != "lead" or at.sole_taker != at.view.seat or not at.out[HEARTS]:
        return None
    winners = [card for card in at.legal if at.must_win(card)]
    why = "You had every point so far, and a top heart to draw the others with."
    return to_play(at, set(winners) & set(at.mine[HEARTS]), why, winners)
