"""Written tricks into plays, with each fault traced to its line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.english import counted, figure
from tutor.errors import quoted
from tutor.formats.faults import NotationError
from tutor.formats.remedies import remedy_for_jack, remedy_for_play, with_other_jack
from tutor.formats.seating import FIRST_LEADER, Seating, shown
from tutor.formats.sheet import Player, TrickLine
from tutor.formats.trick_lines import wrong_size
from tutor.game.cards import DECK, HAND_SIZE, HEARTS, PASS_SIZE, TWO_OF_CLUBS, Card, suit_of
from tutor.game.hidden import ruled_out
from tutor.game.rules import Rules
from tutor.game.seats import HOLD, Seat, clockwise_from
from tutor.game.tricks import Play, Trick, cards_won, last_trick, tricks_of
from tutor.game.view import View
from tutor.game.words import SUIT_NAMES, card_name, card_names

MOST_MISSING_NAMED = 8


def check_lengths(tricks: Sequence[TrickLine], finished: bool) -> None:
    """Unless `finished`, the last trick may be short."""
    for trick in tricks:
        if len(trick.cards) != 4 and (finished or trick is not tricks[-1]):
            error = wrong_size(len(trick.cards))
            cause = error.message
            if finished and trick is tricks[0] and len(trick.cards) == PASS_SIZE:
                cause += " If this is a pass, start it with Passed: or Received:"
            raise NotationError(error.code, cause, trick.line)


def plays_of(
    tricks: Sequence[TrickLine], seating: Seating, rules: Rules, finished: bool
) -> tuple[tuple[Play, ...], list[int]]:
    """The plays, and the line of each. Raises NotationError."""
    tricks = list(_in_order_played(tricks, seating))
    lines = [trick.line for trick in tricks for _ in trick.cards]
    _check_once(tricks, finished)
    if not tricks:
        return (), []
    if not (first_leader := tricks[0].leader or seating.seats.get(FIRST_LEADER)):
        raise NotationError(
            "wrong_leader", "Say who led the first trick, as in W: 2C JD 9C KC.", tricks[0].line
        )
    plays = _seated(tricks, first_leader, as_written=True)
    wrong_leader = _wrong_leader(tricks, plays, seating)
    if finished:
        _check_count(tricks, wrong_leader)
    if plays and plays[0].card != TWO_OF_CLUBS:
        raise NotationError(
            "lead_two_of_clubs",
            f"The first trick starts with the 2♣, not the {card_name(plays[0].card)}. "
            "Write each trick in the order played, or put the players' names above the columns.",
            tricks[0].line,
        )
    # A wrong leader puts cards in the wrong hands, which can look like an earlier broken rule.
    as_won = _seated(tricks, first_leader, as_written=False)
    if wrong_leader and not _broken_rule(as_won, lines, rules, seating, finished):
        raise wrong_leader
    faults = [wrong_leader, _broken_rule(plays, lines, rules, seating, finished)]
    faults += _wrong_notes(tricks, plays, rules, seating, finished)
    if found := [fault for fault in faults if fault]:
        raise min(found, key=lambda fault: fault.line or 0)
    return plays, lines


def rule_against(plays: Sequence[Play], at: int, held: Card) -> tuple[str, str]:
    """The code and the words of the rule that bars play number `at` to the holder of `held`."""
    played, led = plays[at].card, suit_of(plays[at - at % 4].card)
    if at % 4 == 0:
        code = "hearts_not_broken" if suit_of(played) == HEARTS else "queen_before_hearts"
        return code, f"Hearts are not broken, so the {card_name(played)} cannot be led"
    if suit_of(held) == led:
        rule = f"A {SUIT_NAMES[led]} was led, and the {card_name(played)} does not follow suit"
        return "follow_suit", rule
    return "no_points_first_trick", "No heart and no Q♠ may be played on the first trick"


def _seat(player: Player, seating: Seating, line: int) -> Seat:
    if player not in seating.seats:
        cause = f"Nothing says where {quoted(shown(player))} sat."
        raise NotationError(
            "unknown_seat", f"{cause} Write Me for yourself, or N, E, S and W.", line
        )
    return seating.seats[player]


def _in_order_played(tricks: Sequence[TrickLine], seating: Seating) -> Iterator[TrickLine]:
    """Each trick with its leader as a seat, its cards in the order played, and their suits."""
    winner = None
    for trick in tricks:
        written = trick.leader
        if trick.owners and not (written or trick.by_column):
            written = trick.owners[0]
        leader = _seat(written, seating, trick.line) if written else None
        cards = trick.cards
        if trick.by_column:
            by_seat = {_seat(card.owner or "", seating, trick.line): card for card in cards}
            if len(by_seat) < 4:
                raise NotationError("unknown_seat", "Two columns are one player's.", trick.line)
            opener = next((s for s, card in by_seat.items() if card.card == TWO_OF_CLUBS), None)
            leader = leader or winner or opener or next(iter(by_seat))
            cards = [by_seat[seat] for seat in clockwise_from(leader)]
        if cards and len(cards[0].card) == 1:
            rank = quoted(cards[0].card.replace("T", "10"))
            cause = f"The card that was led, {rank}, needs its suit."
            raise NotationError("unknown_card", cause, trick.line)
        cards = [card._replace(card=(card.card + cards[0].card[1])[:2]) for card in cards]
        if (first := leader or winner) and cards:
            played = map(Play, clockwise_from(first), (card.card for card in cards))
            winner = Trick(0, tuple(played)).winning.seat
        yield replace(trick, cards=cards, leader=leader)


def _absent(tricks: Sequence[TrickLine]) -> str:
    absent = set(DECK) - {written.card for trick in tricks for written in trick.cards}
    if not 0 < len(absent) <= MOST_MISSING_NAMED:
        return ""
    return f" The {card_names(absent)} {'is' if len(absent) == 1 else 'are'} never played."


def _check_once(tricks: Sequence[TrickLine], finished: bool) -> None:
    seen: dict[Card, int] = {}
    for trick in tricks:
        for card, _ in trick.cards:
            if card in seen:
                where = (
                    "on this line" if seen[card] == trick.line else f"here and on line {seen[card]}"
                )
                cause = f"The {card_name(card)} is given twice, {where}."
                if finished:
                    cause += _absent(tricks)
                raise NotationError("card_twice", cause, trick.line)
            seen[card] = trick.line


def _seated(tricks: Sequence[TrickLine], first_leader: Seat, as_written: bool) -> tuple[Play, ...]:
    """Each trick is led by the winner of the last, unless another leader is written."""
    plays: list[Play] = []
    for trick in tricks:
        if plays:
            leader = (trick.leader if as_written else None) or last_trick(plays).next_seat
        else:
            leader = first_leader
        plays += map(Play, clockwise_from(leader), (card.card for card in trick.cards))
    return tuple(plays)


def _check_count(tricks: Sequence[TrickLine], break_in_leads: NotationError | None) -> None:
    if len(tricks) == HAND_SIZE:
        return
    skipped = [trick.line for at, trick in enumerate(tricks, 1) if trick.number not in (at, None)]
    if not any(card.card == TWO_OF_CLUBS for trick in tricks for card in trick.cards):
        skipped.append(tricks[0].line)
    if break_in_leads and break_in_leads.line:
        skipped.append(break_in_leads.line)
    where = "before this line" if skipped else "after this line, or somewhere above"
    raise NotationError(
        "missing_trick",
        f"A trick is missing {where}: there are 13 in a hand, and this has {len(tricks)}."
        + _absent(tricks),
        skipped[0] if skipped else tricks[-1].line,
    )


def _won(trick: Trick, seating: Seating) -> str:
    seat, card = trick.winning
    return f"{seating.called(seat)} won trick {trick.number} with the {card_name(card)}"


def _wrong_leader(
    tricks: Sequence[TrickLine], plays: Sequence[Play], seating: Seating
) -> NotationError | None:
    for before, trick in zip(tricks_of(plays), tricks[1:], strict=False):
        if trick.leader and trick.leader != before.winning.seat:
            return NotationError(
                "wrong_leader",
                f"{_won(before, seating)}, so {seating.called(before.winning.seat)} leads this "
                f"one, not {seating.called(trick.leader)}.",
                trick.line,
            )
    return None


def _wrong_notes(
    tricks: Sequence[TrickLine],
    plays: Sequence[Play],
    rules: Rules,
    seating: Seating,
    finished: bool,
) -> Iterator[NotationError]:
    """Owners, winners and points that are noted beside the cards, and do not fit them."""
    for written, trick in zip(tricks, tricks_of(plays), strict=False):
        for (card, owner), (seat, _) in zip(written.cards, trick.plays, strict=True):
            if owner and seating.seats.get(owner) != seat:
                cause = f"Play goes clockwise, so the {card_name(card)} is {seating.called(seat)}'s"
                yield NotationError("wrong_player", f"{cause}, not {shown(owner)}'s.", written.line)
        if not trick.is_complete:
            return
        winner = trick.winning.seat
        if written.winner and seating.seats.get(written.winner, winner) != winner:
            cause = f"{_won(trick, seating)}, but this says that {shown(written.winner)} did."
            yield NotationError("wrong_winner", cause, written.line)
        so_far = plays[: 4 * trick.number]
        if written.points is None or written.points in _counts(so_far, rules):
            continue
        points = counted(rules.scoring.points_in(trick.cards), "point")
        cause = f"This trick holds {points}, not {figure(written.points)}."
        if written.points in _counts(so_far, with_other_jack(rules)):
            cause += remedy_for_jack(rules, finished)
        yield NotationError("wrong_points", cause, written.line)


def _counts(plays: Sequence[Play], rules: Rules) -> set[int]:
    """What may be noted beside the last trick: its points, its winner's so far, or everyone's.

    A dash before a number may be a minus or only a dash, so the sign is not held against it.
    """
    trick, taken = last_trick(plays), rules.scoring.taken(cards_won(plays))
    counts = rules.scoring.points_in(trick.cards), taken[trick.winning.seat], sum(taken.values())
    return {sign * count for count in counts for sign in (1, -1)}


def _broken_rule(
    plays: tuple[Play, ...], lines: Sequence[int], rules: Rules, seating: Seating, finished: bool
) -> NotationError | None:
    """The first play that a later card of the same seat proves illegal."""
    for at, (seat, _) in enumerate(plays):
        view, name = View(seat, HOLD, (), plays=plays, rules=rules), seating.called(seat)
        held = {card: lines[n] for n, (by, card) in enumerate(plays) if by == seat and n > at}
        for card, line in held.items():
            if ruled_out(view, at, card):
                code, rule = rule_against(plays, at, card)
                proof = f"{name} still holds the {card_name(card)}. {name} plays it on line {line}"
                remedy = remedy_for_play(view, at, list(held), finished)
                return NotationError(code, f"{rule}: {proof}.{remedy}", lines[at])
    return None
