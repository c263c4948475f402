"""Written tricks into plays, with each fault traced to its line."""

from collections.abc import Sequence

from tutor.formats.lines import NotationError, TrickLine
from tutor.game.cards import DECK, HAND_SIZE, HEARTS, TWO_OF_CLUBS, Card, suit_of
from tutor.game.hidden import ruled_out
from tutor.game.rules import Rules
from tutor.game.seats import HOLD, SEAT_NAMES, clockwise_from
from tutor.game.tricks import Play, last_trick, tricks_of
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

MOST_MISSING_NAMED = 8


def plays_of(tricks: Sequence[TrickLine], rules: Rules, finished: bool) -> tuple[Play, ...]:
    """Raises NotationError. Unless `finished`, the last trick may be short."""
    _check_lengths(tricks, finished)
    _check_once(tricks, finished)
    if tricks and tricks[0].leader is None:
        raise NotationError(
            "wrong_leader", "Say who led the first trick, as in W: 2C JD 9C KC.", tricks[0].line
        )
    plays = _seated(tricks, as_written=True)
    if finished:
        _check_count(tricks, plays)
    if plays and plays[0].card != TWO_OF_CLUBS:
        raise NotationError(
            "lead_two_of_clubs",
            f"The first trick starts with the 2♣, not the {card_name(plays[0].card)}. "
            "Write each trick in the order played.",
            tricks[0].line,
        )
    wrong_leader, broken_rule = _wrong_leader(tricks, plays), _broken_rule(tricks, plays, rules)
    # A wrong leader puts cards in the wrong hands, which can look like an earlier broken rule.
    if wrong_leader and not _broken_rule(tricks, _seated(tricks, as_written=False), rules):
        raise wrong_leader
    if faults := [fault for fault in (wrong_leader, broken_rule) if fault]:
        raise min(faults, key=lambda fault: fault.line or 0)
    return plays


def _check_lengths(tricks: Sequence[TrickLine], finished: bool) -> None:
    for trick in tricks:
        may_be_short = not finished and trick is tricks[-1]
        if len(trick.cards) > 4 or (len(trick.cards) < 4 and not may_be_short):
            raise NotationError(
                "trick_size",
                f"A trick has four cards, and this one has {len(trick.cards)}.",
                trick.line,
            )


def _repeat(tricks: Sequence[TrickLine]) -> tuple[Card, int, int] | None:
    """The first card given twice, with both of its lines."""
    seen: dict[Card, int] = {}
    for trick in tricks:
        for card in trick.cards:
            if card in seen:
                return card, seen[card], trick.line
            seen[card] = trick.line
    return None


def _absent(tricks: Sequence[TrickLine]) -> str:
    absent = set(DECK).difference(*(trick.cards for trick in tricks))
    if not 0 < len(absent) <= MOST_MISSING_NAMED:
        return ""
    return f" The {card_names(absent)} {'is' if len(absent) == 1 else 'are'} never played."


def _check_once(tricks: Sequence[TrickLine], finished: bool) -> None:
    if repeat := _repeat(tricks):
        card, first, second = repeat
        where = "on this line" if first == second else f"here and on line {first}"
        cause = f"The {card_name(card)} is given twice, {where}."
        raise NotationError("card_twice", cause + _absent(tricks) * finished, second)


def _seated(tricks: Sequence[TrickLine], as_written: bool) -> tuple[Play, ...]:
    """Each trick is led by the winner of the last, unless another leader is written."""
    plays: list[Play] = []
    for trick in tricks:
        written = trick.leader if as_written or not plays else None
        leader = written or last_trick(plays).next_seat
        plays += map(Play, clockwise_from(leader), trick.cards)
    return tuple(plays)


def _check_count(tricks: Sequence[TrickLine], plays: Sequence[Play]) -> None:
    if not tricks:
        raise NotationError(
            "missing_trick", "There are no tricks. Write one a line, as in W: 2C JD 9C KC."
        )
    if len(tricks) == HAND_SIZE:
        return
    skipped = [trick.line for at, trick in enumerate(tricks, 1) if trick.number not in (at, None)]
    if not any(TWO_OF_CLUBS in trick.cards for trick in tricks):
        skipped.append(tricks[0].line)
    if (break_in_leads := _wrong_leader(tricks, plays)) and break_in_leads.line:
        skipped.append(break_in_leads.line)
    where = "before this line" if skipped else "after this line, or somewhere above"
    raise NotationError(
        "missing_trick",
        f"A trick is missing {where}: there are 13 in a hand, and this has {len(tricks)}."
        + _absent(tricks),
        skipped[0] if skipped else tricks[-1].line,
    )


def _wrong_leader(tricks: Sequence[TrickLine], plays: Sequence[Play]) -> NotationError | None:
    for before, trick in zip(tricks_of(plays), tricks[1:], strict=False):
        seat, card = before.winning
        if trick.leader and trick.leader != seat:
            return NotationError(
                "wrong_leader",
                f"{SEAT_NAMES[seat]} won trick {before.number} with the {card_name(card)}, "
                f"so {SEAT_NAMES[seat]} leads this one, not {SEAT_NAMES[trick.leader]}.",
                trick.line,
            )
    return None


def _broken_rule(
    tricks: Sequence[TrickLine], plays: tuple[Play, ...], rules: Rules
) -> NotationError | None:
    """The first play that a later card of the same seat proves illegal."""
    for at, (seat, _) in enumerate(plays):
        view = View(seat, HOLD, (), plays=plays, rules=rules)
        for later, (by, card) in enumerate(plays[at:], at):
            if by == seat and later > at and ruled_out(view, at, card):
                code, cause = _cause(view, at, card)
                proof = f"{SEAT_NAMES[seat]} plays it on line {tricks[later // 4].line}."
                return NotationError(code, f"{cause} {proof}", tricks[at // 4].line)
    return None


def _cause(view: View, at: int, held: Card) -> tuple[str, str]:
    played, led = view.plays[at].card, suit_of(view.plays[at - at % 4].card)
    if at % 4 == 0:
        code = "hearts_not_broken" if suit_of(played) == HEARTS else "queen_before_hearts"
        rule = f"Hearts are not broken, so the {card_name(played)} cannot be led"
    elif suit_of(held) == led:
        code = "follow_suit"
        rule = f"A {SUIT_NAMES[led]} was led, and the {card_name(played)} does not follow suit"
    else:
        code = "no_points_first_trick"
        rule = f"The {card_name(played)} cannot be played on the first trick"
    return code, f"{rule}: {SEAT_NAMES[view.seat]} still holds the {card_name(held)}."
