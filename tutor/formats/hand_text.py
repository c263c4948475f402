"""A finished hand as text: what a player can write down at the table."""

from collections.abc import Sequence

from tutor.formats.lines import NotationError, Sheet, read_sheet
from tutor.formats.tricks import plays_of
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import NO_SCORE, by_seat
from tutor.game.seated import SeatedHand
from tutor.game.seats import HOLD, SEAT_NAMES, SEATS, passes_to, receives_from
from tutor.game.tricks import Play
from tutor.game.words import card_name


def format_hand(seated: SeatedHand) -> str:
    hand, seat = seated.hand, seated.seat
    lines = [f"Seat: {seat}", f"Direction: {hand.direction}"]
    if hand.direction != HOLD:
        lines.append("Passed: " + " ".join(hand.passed(seat)))
        lines.append("Received: " + " ".join(hand.received(seat)))
    lines.append("Rules: " + format_rules(hand.rules))
    lines.append("Scores: " + _pairs(dict(by_seat(hand.scores))))
    if seated.moon_limit:
        lines.append("Advice: safe")
    lines += (f"{trick.leader}: {' '.join(trick.cards)}" for trick in hand.tricks)
    return "\n".join(lines) + "\n"


def format_rules(rules: Rules, only_changed: bool = False) -> str:
    left_out = DEFAULT_RULES.to_json().items() if only_changed else ()
    return _pairs(dict(pair for pair in rules.to_json().items() if pair not in left_out)).lower()


def parse_hand(text: str, moon_limit: bool = False) -> SeatedHand:
    """Raises NotationError, with the line and the cause. An Advice line beats `moon_limit`.

    The text does not show the two passes that the seat had no part in. They are filled in with
    cards that lead to the same hands after the pass, so they change nothing that the seat sees.
    """
    sheet = read_sheet(text)
    rules = sheet.values.get("Rules", DEFAULT_RULES)
    plays = plays_of(sheet.tricks, rules, finished=True)
    for label, example in (("Seat", "S"), ("Direction", "left, across, right or hold")):
        if label not in sheet.values:
            raise NotationError(
                "missing_line",
                f"A {label} line is missing above the tricks. Add {label}: {example}.",
                sheet.tricks[0].line,
            )
    seat, direction = sheet.values["Seat"], sheet.values["Direction"]
    held = {by: in_order(card for player, card in plays if player == by) for by in SEATS}
    arrived = {by: () if direction == HOLD else held[by][:PASS_SIZE] for by in SEATS}
    arrived[passes_to(seat, direction)] = _exchanged(sheet, "Passed", plays)
    arrived[seat] = _exchanged(sheet, "Received", plays)
    passes = tuple(arrived[passes_to(by, direction)] for by in SEATS)
    deal = tuple(
        in_order({*held[by], *passed} - set(arrived[by]))
        for by, passed in zip(SEATS, passes, strict=True)
    )
    hand = Hand(deal, direction, rules, sheet.values.get("Scores", NO_SCORE), passes, plays)
    advice = sheet.values.get("Advice")
    return SeatedHand(hand, seat, advice == "safe" if advice else moon_limit)


def _pairs(values: dict[str, object]) -> str:
    return " ".join(f"{key}={value}" for key, value in values.items())


def _exchanged(sheet: Sheet, label: str, plays: Sequence[Play]) -> Move:
    """The cards of the Passed or the Received line, checked against who played them."""
    seat, direction = sheet.values["Seat"], sheet.values["Direction"]
    cards: list[Card] = sheet.values.get(label, [])
    line = sheet.lines.get(label, sheet.lines["Direction"])
    if direction == HOLD:
        if cards:
            raise NotationError("bad_pass", f"A hold hand has no {label} line.", line)
        return ()
    if label not in sheet.values:
        raise NotationError(
            "missing_line", f"The pass goes {direction}, but the {label} line is missing.", line
        )
    if repeated := [card for card in cards if cards.count(card) > 1]:
        raise NotationError("card_twice", f"The {card_name(repeated[0])} is given twice.", line)
    if len(cards) != PASS_SIZE:
        raise NotationError("bad_pass", f"A pass is three cards, not {len(cards)}.", line)
    giver = seat if label == "Passed" else receives_from(seat, direction)
    holder = passes_to(giver, direction)
    for at, (by, card) in enumerate(plays):
        if card in cards and by != holder:
            raise NotationError(
                "bad_pass",
                f"{SEAT_NAMES[giver]} passed the {card_name(card)} {direction} to "
                f"{SEAT_NAMES[holder]}, but {SEAT_NAMES[by]} plays it on line "
                f"{sheet.tricks[at // 4].line}.",
                line,
            )
    return in_order(cards)
