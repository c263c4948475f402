"""What a page's board starts with: a finished round, or a position."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import HandReview
from tutor.coach.verdict import Verdict
from tutor.game.seated import SeatedHand
from tutor.web.board.lines import Line, line_of
from tutor.web.board.options import choices_of


class BoardData(TypedDict):
    """`moments` are the turns to try again. `hindsight` is where to ask if it could be stopped."""

    kind: Literal["round", "ungraded", "shared", "imagined"]
    line: Line
    moments: list[int]
    hindsight: str | None


def round_board(review: HandReview, pupil: Pupil, hindsight: str | None) -> BoardData:
    return {
        "kind": "round" if review.moves else "ungraded",
        "line": line_of(review, pupil),
        "moments": [move.turn for move in review.moments],
        "hindsight": hindsight,
    }


def position_board(
    seated: SeatedHand, options: Sequence[Verdict], pupil: Pupil, is_imagined: bool
) -> BoardData:
    line = line_of(HandReview(seated, ()), pupil)
    line["steps"][-1]["choices"] = choices_of(options, pupil)
    kind: Literal["imagined", "shared"] = "imagined" if is_imagined else "shared"
    return {"kind": kind, "line": line, "moments": [], "hindsight": None}
