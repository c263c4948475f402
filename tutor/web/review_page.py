"""What templates/review/hand.html shows, for a stored, pasted or shared hand alike."""

from typing import Any

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import HandReview
from tutor.coach.review.hindsight import harm_to
from tutor.coach.review.luck import luck_of
from tutor.coach.review.story import story_of, what_happened
from tutor.formats.hand_text import format_hand
from tutor.formats.share_code import pack
from tutor.web.board.page import round_board


def review_context(review: HandReview, pupil: Pupil, hindsight_url: str | None) -> dict[str, Any]:
    seated = review.seated
    is_harmed = harm_to(seated.hand, seated.seat)
    return {
        "review": review,
        "pupil": pupil,
        "story": story_of(review),
        "luck": luck_of(review),
        "code": pack(seated),
        "hand_text": format_hand(seated),
        "board": round_board(review, pupil, hindsight_url if is_harmed else None),
    }


def ungraded_context(review: HandReview, pupil: Pupil) -> dict[str, Any]:
    """What happened, trick by trick, and not a word on how well it was played."""
    seated = review.seated
    story = [what_happened(seated.hand, seated.seat)]
    return review_context(HandReview(seated, ()), pupil, None) | {"story": story}
