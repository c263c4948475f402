"""A found position as TOML to paste into a lesson, with the facts and grades as comments."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tutor.advisor.sampling import sample_hand
from tutor.coach.advice import Advice
from tutor.course.plain_play import played_on
from tutor.course.position import Position
from tutor.game.cards import SUITS, Card, in_order, in_suit
from tutor.game.hand import Hand
from tutor.game.rules import DEFAULT_RULES
from tutor.game.scoring import by_seat
from tutor.game.seats import HOLD, LEARNER, Seat
from tutor.game.tricks import Trick
from tutor.game.view import View
from tutor.lab.lesson_positions import Found

DEALS_TRIED = 12
MOST_TRICKS_SHOWN = 4


def position_of(hand: Hand) -> Position:
    view = hand.view(LEARNER)
    return Position(view, {seat: hand.held(seat) for seat in view.others})


def position_toml(position: Position, with_others: bool = True) -> Iterator[str]:
    view = position.view
    yield f'hand = "{" ".join(view.hand)}"'
    if view.direction != HOLD:
        yield f'direction = "{view.direction}"'
    if view.passed:
        yield f'passed = "{" ".join(view.passed)}"'
        yield f'received = "{" ".join(view.received)}"'
    if view.plays:
        yield "tricks = [" + ", ".join(f'"{_written(trick)}"' for trick in view.tricks) + "]"
    if with_others and not view.is_passing:
        for seat, cards in position.others.items():
            yield f'others.{seat} = "{" ".join(in_order(cards))}"'
    if any(view.scores):
        yield (
            "scores = { " + ", ".join(f"{s} = {n}" for s, n in by_seat(view.scores).items()) + " }"
        )
    for key, value in view.rules.to_json().items():
        if value != getattr(DEFAULT_RULES, key):
            yield f"rules.{key} = " + (
                f'"{value}"' if isinstance(value, str) else str(value).lower()
            )


def draft(found: Found, shooter: Seat = "") -> str:
    advice, view = found.advice, found.advice.view
    sound = [option.cards for option in advice.options if option.is_sound]
    if view.is_passing:
        lines = ['kind = "pass"', *position_toml(Position(view, {}))]
        lines.append(f'accept = "{" ".join(advice.move)}"')
    else:
        position, tricks = _punishing_position(found, shooter)
        lines = ['kind = "play"', *position_toml(position)]
        lines.append(f'accept = "{" ".join(in_order(card for (card,) in sound))}"')
        lines += [f"play_on = {tricks}"] if tricks > 1 else []
        lines += [f'shooter = "{shooter}"'] if shooter else []
        for label, (card,), length in (
            ("right", advice.move, 1),
            ("wrong", found.tempting, tricks),
        ):
            shown = _played(position, card, length, shooter).tricks[view.trick_number - 1 :]
            lines.append(f"# {label} plays out: " + ", ".join(map(_written, shown)))
    return "\n".join([*lines, *facts(view), *_grades(advice, found)])


def facts(view: View) -> Iterator[str]:
    if view.is_passing:
        return
    voids = [f"{seat} in {suit} (trick {n})" for (seat, suit), n in view.shown_voids.items()]
    taken = " ".join(f"{seat}={points}" for seat, points in view.taken.items())
    yield (
        f"# trick {view.trick_number}; after you: {' '.join(view.still_to_play) or 'nobody'}; "
        + (f"taken {taken}; hearts {'broken' if view.hearts_broken else 'unbroken'}")
    )
    yield f"# out: {_by_suit(view.unseen)}; shown voids: {', '.join(voids) or 'none'}"


def _grades(advice: Advice, found: Found) -> Iterator[str]:
    tempting = advice.verdict(found.tempting)
    options = advice.options[:4] if advice.view.is_passing else advice.options
    yield "# loss: " + ", ".join(f"{' '.join(each.cards)} {each.loss:.1f}" for each in options)
    for verdict in (advice.best, tempting):
        yield f"# {' '.join(verdict.cards)} {verdict.loss:.1f} [{verdict.concept}] {verdict.reason}"


def _written(trick: Trick) -> str:
    return f"{trick.leader}: {' '.join(trick.cards)}"


def _by_suit(cards: Iterable[Card]) -> str:
    return " ".join(
        f"{suit}:{''.join(c[0] for c in in_suit(cards, suit)) or '-'}" for suit in SUITS
    )


def _played(position: Position, card: Card, tricks: int, shooter: Seat) -> Hand:
    until = 4 * (position.view.trick_number - 1 + tricks)
    return played_on(position.hand.after(LEARNER, [card]), until, shooter, for_learner=True)


def _punishing_position(found: Found, shooter: Seat) -> tuple[Position, int]:
    """The deal in which the tempting card is punished soonest, and in how many tricks."""
    view = found.advice.view
    real = position_of(found.hand)
    deals = [real, *(position_of(sample_hand(view, seed)) for seed in range(DEALS_TRIED))]
    deals = [replace(deal, view=view) for deal in deals]
    left = len(view.hand)
    for tricks in [left] if shooter else range(1, min(left, MOST_TRICKS_SHOWN) + 1):
        for deal in deals:
            wrong = _played(deal, found.tempting[0], tricks, shooter)
            right = _played(deal, found.advice.move[0], tricks, shooter)
            if shooter:
                if wrong.shooter == shooter and not right.shooter:
                    return deal, tricks
            elif wrong.taken[LEARNER] > right.taken[LEARNER]:
                return deal, tricks
    return real, 1
