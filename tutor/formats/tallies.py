"""Which of a sheet's numbers are the totals before the round, and which are its result."""

from collections.abc import Iterable

from tutor.errors import quoted
from tutor.formats.faults import NotationError, on_line
from tutor.formats.number_lines import NOBODY
from tutor.formats.seating import Seating, shown
from tutor.formats.sheet import Sheet, Tally
from tutor.formats.vocabulary import Kind
from tutor.game.rules import Rules
from tutor.game.scoring import MOON_CHOICES, NO_SCORE, Totals, added, by_seat, parse_scores
from tutor.game.seats import Seat
from tutor.game.tricks import Won


def totals_of(sheet: Sheet, seating: Seating, rules: Rules, won: Won) -> tuple[Totals, list[str]]:
    """The totals before the round, and a sentence on each other tally. Raises NotationError."""
    scoring = rules.scoring
    moons = sorted(MOON_CHOICES, key=lambda moon: moon != rules.moon)
    results = [
        *(scoring.hand_scores(won, moon) for moon in moons),
        tuple(scoring.taken(won).values()),
    ]
    points = described(results[0], seating)
    before, notes = None, []
    for tally in sorted(sheet.tallies, key=lambda tally: tally.when is not Kind.BEFORE):
        if not tally.numbers:
            continue
        is_under = tally.line > sheet.tricks[-1].line and tally.when is not Kind.BEFORE
        is_after = is_under or tally.is_result or tally.when is Kind.AFTER
        if is_after and _fits(tally, seating, results):
            notes.append(f"Line {tally.line} is this round's result, and it fits the cards.")
        elif is_after and before and _fits(tally, seating, [added(before, r) for r in results]):
            notes.append(f"Line {tally.line} is the totals after this round, and they add up.")
        elif unplaced := [player for player in tally.numbers if player not in seating.seats]:
            _refuse_or_note(tally, unplaced[0], notes)
        elif is_after and (before or _is_meant_as_result(tally, sum(results[-1]))):
            raise NotationError(
                "bad_scores",
                f"These numbers do not fit this round, in which the points were {points}. "
                "If they are the totals before it, write Totals before: in front of them.",
                tally.line,
            )
        else:
            with on_line(tally.line):
                sheet.claim("Scores", tally.line)
                before = parse_scores(_by_seat(tally, seating))
            if tally.when is Kind.AFTER:
                before = added(before, tuple(-score for score in results[0]))
                notes.append(
                    f"Line {tally.line} includes this round, so its points were taken off."
                )
            elif is_under:
                notes.append(
                    f"Line {tally.line} is not this round's points, so it was read as the totals "
                    "before it. If it includes this round, start it with Totals after:"
                )
    return before or NO_SCORE, notes


def described(totals: Totals, seating: Seating) -> str:
    return ", ".join(f"{seating.called(seat)} {total}" for seat, total in by_seat(totals).items())


def _by_seat(tally: Tally, seating: Seating) -> dict[Seat, int]:
    numbers = {seating.seats[player]: number for player, number in tally.numbers.items()}
    if len(numbers) < len(tally.numbers):
        raise NotationError("bad_scores", "Two of these numbers are one player's.", tally.line)
    return numbers


def _fits(tally: Tally, seating: Seating, results: Iterable[Totals]) -> bool:
    """Numbers whose players have no seat need only be the right numbers."""
    placed = {seating.seats[p]: n for p, n in tally.numbers.items() if p in seating.seats}
    return any(
        placed.items() <= by_seat(result).items()
        and (len(placed) == len(tally.numbers) or sorted(tally.numbers.values()) == sorted(result))
        for result in results
    )


def _is_meant_as_result(tally: Tally, all_points: int) -> bool:
    """After a first round the totals add up to 26 too, and "Scores" is the label for totals."""
    is_one_round = sum(tally.numbers.values()) == all_points
    return tally.is_result or (is_one_round and tally.label != "scores")


def _refuse_or_note(tally: Tally, player: str, notes: list[str]) -> None:
    cause = (
        "Nothing says whose these numbers are."
        if player in NOBODY
        else f"Nothing says where {quoted(shown(player))} sat."
    )
    cause += " Write N=12 E=40 S=3 W=23, or add a line such as Players: N=Ann E=Bob S=me W=Di."
    if tally.label.startswith(("score", "total")):
        raise NotationError(
            "bad_request" if player in NOBODY else "unknown_seat", cause, tally.line
        )
    notes.append(f"Line {tally.line} was not used. {cause}")
