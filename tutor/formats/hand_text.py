"""A finished hand as text: what a player can write down at the table."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from tutor.english import counted
from tutor.errors import quoted
from tutor.formats.faults import NotationError, on_line
from tutor.formats.lines import read_sheet, title_lengths
from tutor.formats.passes import Pass, Played, check_hands, pass_of
from tutor.formats.rule_text import format_rules
from tutor.formats.seating import Seating, check_one_name_a_seat, seating_of
from tutor.formats.sheet import Sheet, is_name
from tutor.formats.totals import described, totals_of
from tutor.formats.tricks import check_lengths, plays_of
from tutor.formats.vocabulary import ME
from tutor.game.cards import HAND_SIZE, in_order
from tutor.game.filled_passes import filled_arrivals
from tutor.game.hand import Hand
from tutor.game.levels import GOOD, TABLES, USUAL_TERMS, Terms
from tutor.game.rules import DEFAULT_RULES, Rules, parse_rules
from tutor.game.scoring import Totals, by_seat
from tutor.game.seated import SeatedHand
from tutor.game.seats import HOLD, SEATS, Seat, clockwise_from, parse_seat, passes_to
from tutor.game.tricks import Play, cards_won

MOST_UNUSED_QUOTED = 5
MOST_RETRIES = 2
FORM_WANTED = "Write one trick a line, as in W: 2C JD 9C KC."
OTHER_PROGRAMS = re.compile(
    r'^ *(\[\w+ "|[{\[]\s{0,80}["{\[]|<[?!]?\w[^>\n]{0,200}>)|\b(md|pc|pn)\||"\w+": ?[\[{]',
    re.MULTILINE,
)


@dataclass(frozen=True)
class Reading:
    """A hand, and sentences on how its seats, pass, totals and rules were understood."""

    seated: SeatedHand
    notes: tuple[str, ...]


def format_hand(seated: SeatedHand) -> str:
    hand, seat = seated.hand, seated.seat
    lines = [
        f"Seat: {seat}",
        "Passed: ?" if hand.pass_forgotten else f"Direction: {hand.direction}",
    ]
    if hand.direction != HOLD:
        lines.append("Passed: " + " ".join(hand.passed(seat)))
        lines.append("Received: " + " ".join(hand.received(seat)))
    lines.append("Rules: " + (format_rules(hand.rules) or "usual"))
    lines.append("Scores: " + " ".join(f"{by}={n}" for by, n in by_seat(hand.scores).items()))
    if seated.terms != USUAL_TERMS:
        moon_limit, opponents = seated.terms
        against = f", against {TABLES[opponents]}" * (opponents != GOOD)
        lines.append(f"Advice: {'safe' if moon_limit else 'full'}{against}")
    lines += (f"{trick.leader}: {' '.join(trick.cards)}" for trick in hand.tricks)
    return "\n".join(lines) + "\n"


def parse_hand(text: str, terms: Terms = USUAL_TERMS) -> SeatedHand:
    return read_round(text, terms).seated


def read_round(
    text: str, terms: Terms = USUAL_TERMS, house_rules: Rules = DEFAULT_RULES
) -> Reading:
    """Raises NotationError, with the line and the cause.

    An Advice line beats `terms`, and a Rules line beats `house_rules`.
    """
    try:
        return _reading(read_sheet(text), terms, house_rules)
    except NotationError as error:
        # A title may only seem to state a fact, so the labelled lines under it win.
        for length in islice(title_lengths(text), MOST_RETRIES):
            with suppress(NotationError):
                return _reading(read_sheet(text, title_lines=length), terms, house_rules)
        with suppress(NotationError):
            return _reading(_anticlockwise(read_sheet(text)), terms, house_rules)
        if error.code != "too_large" and OTHER_PROGRAMS.search(text):
            cause = "This looks like another program's file, and that form is not read."
            raise NotationError("unknown_form", f"{cause} {FORM_WANTED}") from error
        raise


def _anticlockwise(sheet: Sheet) -> Sheet:
    """For names over columns that nothing seats, where the pass does not fit them clockwise."""
    return replace(sheet, clockwise=sheet.clockwise or sheet.header.owners[::-1])


def _reading(sheet: Sheet, terms: Terms, house_rules: Rules) -> Reading:
    rules = house_rules if sheet.rules is None else parse_rules(sheet.rules)
    _arrange_tricks(sheet)
    seating = seating_of(sheet)
    plays, lines = plays_of(sheet.tricks, seating, rules, finished=True)
    check_one_name_a_seat(sheet, seating)
    seat = _own_seat(sheet, seating)
    played = {card: Played(by, line) for (by, card), line in zip(plays, lines, strict=True)}
    never_passes = rules.directions == (HOLD,) and not sheet.exchanges
    own_pass = Pass() if never_passes else pass_of(sheet, seating, played)
    check_hands(sheet, seating, played, own_pass)
    totals, notes = totals_of(sheet, seating, rules, cards_won(plays))
    hand = _hand(seat, own_pass, plays, rules, totals)
    seated = SeatedHand(hand, seat, terms._replace(**sheet.terms))
    return Reading(seated, (*_notes(sheet, seating, hand), *notes, *_unused(sheet)))


def _arrange_tricks(sheet: Sheet) -> None:
    """Settles what only all the lines together can show."""
    tricks = sheet.tricks
    if not any(len(trick.cards) == 4 for trick in tricks):
        raise NotationError(
            "trick_size" if tricks else "missing_trick",
            f"There are no tricks of four cards here, and other forms are not read. {FORM_WANTED}",
            tricks[0].line if tricks else None,
        )
    check_lengths(tricks, finished=True)
    del tricks[HAND_SIZE + 1 :]  # One too many is enough to find a card that is given twice.
    if len({tuple(trick.owners) for trick in tricks}) == 1 and len(tricks[0].owners) == 4:
        for trick in tricks:
            trick.by_column = True
    # A lone word beside a trick is its winner only if it is a player elsewhere: "(ouch)" is not.
    known = {player for trick in tricks for player in (trick.leader, *trick.owners)}
    known.update(sheet.clockwise, sheet.aliases, *(scores.numbers for scores in sheet.score_lines))
    for trick in tricks:
        if trick.winner and is_name(trick.winner) and trick.winner not in known:
            trick.winner = None


def _own_seat(sheet: Sheet, seating: Seating) -> Seat:
    line = sheet.labels.get("Seat")
    names = {player for player in sheet.aliases if is_name(player)}
    is_by_compass = all(player in SEATS for trick in sheet.tricks for player in trick.players)
    if line and names and is_by_compass and len(sheet.same_players) == 1 and not sheet.clockwise:
        with on_line(line):
            parse_seat(names.pop().title())
    is_unplaced = seating.is_guess and any(player in SEATS for player in sheet.players)
    if is_unplaced or not (line or sheet.says_me):
        cause = (
            "Nothing says where you sat." if line else "A Seat line is missing above the tricks."
        )
        cause += " Add Seat: S, or your name there."
        raise NotationError("missing_line", cause, line or sheet.tricks[0].line)
    return seating.seats[ME]


def _hand(seat: Seat, own: Pass, plays: tuple[Play, ...], rules: Rules, totals: Totals) -> Hand:
    """The text does not show the two passes that the seat had no part in.

    They are filled in with cards that lead to the same hands after the pass, so they change
    nothing that the seat sees.
    """
    held = {by: in_order(card for player, card in plays if player == by) for by in SEATS}
    arrived = dict.fromkeys(SEATS, ()) if own.direction == HOLD else filled_arrivals(held)
    arrived |= {passes_to(seat, own.direction): own.passed, seat: own.received}
    passes = tuple(arrived[passes_to(by, own.direction)] for by in SEATS)
    deal = tuple(
        in_order({*held[by], *passed} - set(arrived[by]))
        for by, passed in zip(SEATS, passes, strict=True)
    )
    return Hand(deal, own.direction, rules, totals, passes, plays, own.is_forgotten)


def _notes(sheet: Sheet, seating: Seating, hand: Hand) -> Iterator[str]:
    me = seating.seats[ME]
    you, left, across, right = map(seating.called, clockwise_from(me))
    yield (
        f"Seats: you are {you}, with {left} on your left, {across} opposite "
        f"and {right} on your right."
    )
    if (
        sheet.tricks[0].by_column
        and seating.names
        and not (sheet.same_players[1:] or sheet.clockwise)
    ):
        yield "The names were taken to go clockwise round the table."
    if hand.pass_forgotten:
        yield "Pass: not known, so the review starts at the first trick and makes no use of it."
    elif hand.direction == HOLD:
        yield "Pass: none."
    else:
        yield f"Pass: {hand.direction}, to {seating.called(passes_to(me, hand.direction))}."
    totals = described(hand.scores, seating) if any(hand.scores) else "0 for everyone"
    yield f"Totals before the round: {totals}."
    changed = format_rules(hand.rules)
    if not changed:
        yield "Rules: the usual ones."
    elif sheet.rules is None:
        yield f"Rules: none are written, so your house rules apply ({changed})."
    else:
        yield f"Rules: as written ({changed})."


def _unused(sheet: Sheet) -> Iterator[str]:
    lines = sorted(sheet.unused)
    for line in lines[:MOST_UNUSED_QUOTED]:
        yield f"Line {line} was not used: {quoted(sheet.unused[line])}."
    if more := lines[MOST_UNUSED_QUOTED:]:
        yield f"Nor were {counted(len(more), 'more line')}, from line {more[0]} on."
