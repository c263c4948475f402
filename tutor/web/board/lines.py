"""A line of play as the board steps through it: each decision, and then what came of it."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NotRequired, TypedDict

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import GradedMove, HandReview, turn_name
from tutor.coach.review.luck import bad_luck, forgone, luck_by_turn
from tutor.coach.review.story import ending_of
from tutor.coach.said import Said
from tutor.coach.telling import cost_in_words, explain, your_move
from tutor.coach.told import Told, ToldJson, Tone
from tutor.formats.share_code import pack
from tutor.game.cards import Move
from tutor.game.filled_passes import as_known_to, filled_seats
from tutor.game.hand import Hand
from tutor.game.seated import SeatedHand, at_turn
from tutor.game.seats import SEAT_NAMES, SEATS, Seat, receives_from
from tutor.game.words import card_name, card_names
from tutor.web.board.options import Choices, Mark, choices_of, cost_of, mark_of
from tutor.web.table_state import TableState, table_state, trick_line, view_only_state

LUCK_TOO_SMALL = 0.5


class Step(TypedDict):
    """A decision has a `code`, by which the board asks about it, and `played` once it is made."""

    turn: int
    state: TableState
    told: NotRequired[ToldJson]
    code: NotRequired[str]
    played: NotRequired[Move]
    mark: NotRequired[Mark]
    choices: NotRequired[Choices]


class Line(TypedDict):
    """`code` is of its last position, and `ending` is there once the round is over."""

    seat: Seat
    steps: list[Step]
    code: str
    ending: str | None


def line_of(
    review: HandReview, pupil: Pupil, after: Hand | None = None, open_to: Container[Seat] = ()
) -> Line:
    """From the start, or what follows the move that led to `after`.

    It ends on a decision still to be made if that is the seat's own, or one of `open_to`.
    """
    hand, seat = review.seated.hand, review.seated.seat
    steps = list(_Steps(review, pupil).following(after))
    mover = seat if hand.is_passing or hand.is_over else hand.turn
    last = replace(review.seated, seat=mover)
    if not hand.is_over and (mover == seat or mover in open_to):
        steps.append(decision_step(last))
    ending = ending_of(hand, seat) if hand.is_over else None
    return {"seat": seat, "steps": steps, "code": pack(last), "ending": ending}


def decision_step(seated: SeatedHand, played: Move = ()) -> Step:
    hand = as_known_to(seated.hand, seated.seat)
    view = hand.view(seated.seat)
    made = f"{turn_name(view.turn_number)}: you {'play' if view.turn_number else 'pass'} the"
    prompt = f"{made} {card_names(played)}." if played else None
    # A round that was written down does not say what the others held before the pass.
    face_up = None if hand.is_passing and filled_seats(hand) else hand
    step = Step(turn=view.turn_number, state=table_state(view, prompt, face_up), code=pack(seated))
    return step | {"played": played} if played else step


class _Steps:
    def __init__(self, review: HandReview, pupil: Pupil) -> None:
        self._seated, self._pupil = review.seated, pupil
        self._hand, self._seat = review.seated.hand, review.seated.seat
        self._moves = {move.turn: move for move in review.moves}
        self._given_up = review.given_up
        is_whole = self._hand.is_over
        self._luck, self._bad_luck = (
            (luck_by_turn(review), bad_luck(review)) if is_whole else ({}, {})
        )

    def following(self, after: Hand | None) -> Iterator[Step]:
        hand, first = self._hand, len(after.plays) if after else 0
        if (passed := hand.passed(self._seat)) and not first:
            if not after:
                yield self._decision(at_turn(self._seated, 0).hand, 0, passed)
            yield self._exchange()
        for count, play in enumerate(hand.plays, 1):
            if count > first and play.seat == self._seat:
                yield self._decision(hand.before_play(count - 1), (count + 3) // 4, (play.card,))
            if count >= first and count % len(SEATS) == 0:
                yield self._trick(hand.before_play(count))

    def _decision(self, before: Hand, turn: int, played: Move) -> Step:
        seated = replace(self._seated, hand=before)
        if not (move := self._moves.get(turn)):
            return decision_step(seated, played)
        # A round that was begun under an older release has verdicts for two kinds of table.
        terms = seated.terms._replace(opponents=move.verdict.opponents)
        subject = f"The coach's {card_names(played)}" if move.by_coach else your_move(move.verdict)
        told = explain(move.verdict, self._pupil, move.excused).about(subject).marking(played)
        return decision_step(replace(seated, terms=terms), played) | {
            "told": told.to_json(),
            "mark": self._mark(move),
            "choices": choices_of(move.options, self._pupil),
        }

    def _mark(self, move: GradedMove) -> Mark:
        mark = mark_of(move.verdict, self._pupil) | {"is_new_idea": move.excused}
        if (luck := self._luck.get(move.turn)) is not None:
            side = "against you" if luck > 0 else "your way"
            amount = f"{cost_in_words(abs(luck), self._pupil)} {side}"
            mark["luck"] = round(luck, 2)
            mark["luck_words"] = amount if abs(luck) >= LUCK_TOO_SMALL else "about even"
        notes = []
        if beyond := forgone(move):
            amount = cost_in_words(beyond, self._pupil)
            notes.append(f"Against these players it gave up {amount} more, which is not graded.")
        if first := self._given_up.get(move.turn):
            cost = cost_of(first.loss, first.for_score, self._pupil)
            notes.append(f"Your first try, the {card_names(first.cards)}, would have cost {cost}.")
        mark["note"] = " ".join(notes)
        return mark

    def _exchange(self) -> Step:
        hand = self._hand.before_play(0)
        giver = SEAT_NAMES[receives_from(self._seat, hand.direction)]
        received = hand.received(self._seat)
        said = Said(f"{giver} passes you the {card_names(received)}.", received)
        return self._outcome(hand, 0, "The cards have changed hands.", said)

    def _trick(self, hand: Hand) -> Step:
        trick = hand.tricks[-1]
        cards = ", ".join(
            f"{'you' if by == self._seat else SEAT_NAMES[by]} {card_name(card)}"
            for by, card in trick.plays
        )
        prompt = trick_line(trick, hand.view(self._seat))
        return self._outcome(hand, trick.number, prompt, Said(f"Trick {trick.number}: {cards}."))

    def _outcome(self, hand: Hand, turn: int, prompt: str, said: Said) -> Step:
        told = Told(said=said)
        if luck := self._bad_luck.get(turn):
            told = Told(said=replace(said, words=f"{said.words} {luck}"), tone=Tone.WARN)
        state = view_only_state(hand.view(self._seat), prompt, hand)
        return {"turn": turn, "state": state, "told": told.to_json()}
