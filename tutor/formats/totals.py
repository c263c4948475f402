"""Which of a sheet's numbers are the totals before the round, and which are its result."""

from collections.abc import Iterable

from tutor.english import figure
from tutor.errors import quoted
from tutor.formats.faults import NotationError, on_line
from tutor.formats.number_lines import NOBODY
from tutor.formats.remedies import remedy_for_jack, with_other_jack
from tutor.formats.seating import Seating, shown
from tutor.formats.sheet import ScoreLine, Sheet
from tutor.formats.vocabulary import TokenKind
from tutor.game.rules import Rules
from tutor.game.scoring import MOON_CHOICES, NO_SCORE, Totals, added, by_seat, parse_scores
from tutor.game.seats import Seat
from tutor.game.tricks import Won


def totals_of(sheet: Sheet, seating: Seating, rules: Rules, won: Won) -> tuple[Totals, list[str]]:
    """The totals before the round, and notes on the other scores. Raises NotationError."""
    results, other_results = _results(rules, won), _results(with_other_jack(rules), won)
    points = described(results[0], seating)
    before, notes = None, []
    for scores in sorted(sheet.score_lines, key=lambda scores: scores.when is not TokenKind.BEFORE):
        if not scores.numbers:
            continue
        is_under = scores.line > sheet.tricks[-1].line and scores.when is not TokenKind.BEFORE
        is_after = is_under or scores.is_result or scores.when is TokenKind.AFTER
        if is_after and _fits(scores, seating, results):
            notes.append(f"Line {scores.line} is this round's result, and it fits the cards.")
        elif is_after and before and _fits(scores, seating, [added(before, r) for r in results]):
            notes.append(f"Line {scores.line} is the totals after this round, and they add up.")
        elif is_after and _fits(scores, seating, _with_totals(other_results, before)):
            notes.append(_other_jack_note(scores, sheet, rules, points))
        elif unplaced := [player for player in scores.numbers if player not in seating.seats]:
            _refuse_or_note(scores, unplaced[0], notes)
        elif is_after and (before or not _may_be_totals(scores, seating, results[-1])):
            raise NotationError(
                "bad_scores",
                f"These numbers do not fit this round, in which the points were {points}. "
                "If they are totals, write Totals before: or Totals after: in front of them.",
                scores.line,
            )
        else:
            with on_line(scores.line):
                sheet.claim("Scores", scores.line)
                before = parse_scores(_by_seat(scores, seating))
            if scores.when is TokenKind.AFTER:
                before = added(before, tuple(-score for score in results[0]))
                notes.append(
                    f"Line {scores.line} includes this round, so its points were taken off."
                )
            elif is_under:
                notes.append(
                    f"Line {scores.line} is not this round's points, so it was read as the totals "
                    "before it. If it includes this round, start it with “Totals after”."
                )
    return before or NO_SCORE, notes


def _results(rules: Rules, won: Won) -> list[Totals]:
    """The ways to write the round's points, first as the rules score it and last as taken."""
    moons = sorted(MOON_CHOICES, key=lambda moon: moon != rules.moon)
    scored = (rules.scoring.hand_scores(won, moon) for moon in moons)
    return [*scored, tuple(rules.scoring.taken(won).values())]


def _with_totals(results: list[Totals], before: Totals | None) -> list[Totals]:
    return [*results, *(added(before, result) for result in results)] if before else results


def _other_jack_note(scores: ScoreLine, sheet: Sheet, rules: Rules, points: str) -> str:
    """Numbers may leave out a J♦ that the text says counts. Otherwise the rules are wrong."""
    if rules.jack_of_diamonds and sheet.rules:
        return f"Line {scores.line} fits the cards, but leaves out the J♦."
    cause = f"These numbers do not fit this round, in which the points were {points}."
    raise NotationError("bad_scores", cause + remedy_for_jack(rules, finished=True), scores.line)


def described(totals: Totals, seating: Seating) -> str:
    return ", ".join(f"{seating.called(seat)} {figure(n)}" for seat, n in by_seat(totals).items())


def _by_seat(scores: ScoreLine, seating: Seating) -> dict[Seat, int]:
    numbers = {seating.seats[player]: number for player, number in scores.numbers.items()}
    if len(numbers) < len(scores.numbers):
        raise NotationError("bad_scores", "Two of these numbers are one player's.", scores.line)
    return numbers


def _fits(scores: ScoreLine, seating: Seating, results: Iterable[Totals]) -> bool:
    """Numbers whose players have no seat need only be the right numbers."""
    placed = {seating.seats[p]: n for p, n in scores.numbers.items() if p in seating.seats}
    return any(
        placed.items() <= by_seat(result).items()
        and (
            len(placed) == len(scores.numbers) or sorted(scores.numbers.values()) == sorted(result)
        )
        for result in results
    )


def _may_be_totals(scores: ScoreLine, seating: Seating, points: Totals) -> bool:
    """Under the tricks, other totals may be from before the round or after it, so they must say.

    "Scores" is the label for those before. "Score" is too, unless it is nearly the result.
    """
    numbers = _by_seat(scores, seating)
    alike = sum(abs(numbers.get(seat, 0)) == abs(taken) for seat, taken in by_seat(points).items())
    is_slip = scores.is_result or alike >= 3 or sum(numbers.values()) == sum(points)
    is_labelled = scores.when is TokenKind.AFTER or scores.label == "score"
    return scores.label == "scores" or (is_labelled and not is_slip)


def _refuse_or_note(scores: ScoreLine, player: str, notes: list[str]) -> None:
    cause = (
        "Nothing says whose these numbers are."
        if player in NOBODY
        else f"Nothing says where {quoted(shown(player))} sat."
    )
    cause += " Write N=12 E=40 S=3 W=23, or add a line such as Players: N=Ann E=Bob S=me W=Di."
    if scores.label.startswith(("score", "total")):
        raise NotationError(
            "bad_request" if player in NOBODY else "unknown_seat", cause, scores.line
        )
    notes.append(f"Line {scores.line} was not used. {cause}")
