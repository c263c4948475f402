"""What templates/review/hand.html shows, for a stored, pasted or shared hand alike."""

from collections.abc import Sequence
from typing import Any

from tutor.coach.prompting import advise
from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.review.luck import bad_luck, luck_of, points_after, points_before, result_of
from tutor.coach.review.story import story_of, what_happened
from tutor.coach.telling import explain, miss, your_move
from tutor.coach.verdict import Verdict
from tutor.formats.hand_text import format_hand
from tutor.formats.share_code import pack
from tutor.game.levels import Terms
from tutor.game.seated import at_turn
from tutor.game.view import View
from tutor.web.charts import LineChart, Point, line_chart, number
from tutor.web.review_steps import review_steps
from tutor.web.table_state import table_state


def review_context(review: HandReview, pupil: Pupil) -> dict[str, Any]:
    seated = review.seated
    return {
        "review": review,
        "pupil": pupil,
        "story": story_of(review),
        "luck": luck_of(review),
        "unlucky": bad_luck(review),
        "chart": _chart(review) if review.moves else None,
        "code": pack(seated),
        "position_codes": {move.turn: pack(at_turn(seated, move.turn)) for move in review.choices},
        "hand_text": format_hand(seated),
        "data": {
            "moments": [_moment(move, seated.terms, pupil) for move in review.moments],
            "steps": review_steps(review, pupil),
            "slips": {
                move.turn: _question(move.view, _terms_of(move, seated.terms))
                | {"cards": " ".join(move.verdict.cards), "better": " ".join(move.better.cards)}
                for move in review.moves
                if move.better
            },
        },
    }


def ungraded_context(review: HandReview, pupil: Pupil) -> dict[str, Any]:
    """What happened, trick by trick, and not a word on how well it was played."""
    seated = review.seated
    story = [what_happened(seated.hand, seated.seat)]
    return review_context(HandReview(seated, ()), pupil) | {"story": story}


def position_data(
    view: View, verdicts: Sequence[Verdict], terms: Terms, pupil: Pupil
) -> dict[str, Any]:
    """For static/js/review/position.js. The advice is the first verdict."""
    return {
        "state": table_state(view),
        "verdicts": [tried_json(verdict, pupil) for verdict in verdicts],
        "advice": advise(verdicts[0], pupil).to_json(),
        "question": _question(view, terms),
    }


def tried_json(verdict: Verdict, pupil: Pupil) -> dict[str, Any]:
    """`miss` is what a move that is not sound is told where a better one is to be found."""
    return {
        **verdict.to_json(),
        "told": explain(verdict, pupil).to_json(),
        "miss": None if verdict.is_sound else miss(verdict, pupil).to_json(),
    }


def _question(view: View, terms: Terms) -> dict[str, Any]:
    return {"view": view.to_json(), **terms._asdict()}


def _terms_of(move: GradedMove, terms: Terms) -> Terms:
    """A round that was begun under an older release has verdicts of both kinds."""
    return terms._replace(opponents=move.verdict.opponents)


def _moment(move: GradedMove, terms: Terms, pupil: Pupil) -> dict[str, Any]:
    played = move.verdict
    position = position_data(move.view, [*move.options, played], _terms_of(move, terms), pupil)
    # The better move is the one lifted, so the answer says which move its grade is for.
    answer = explain(played, pupil).about(your_move(played)).marking(played.cards)
    return position | {"name": move.name, "played": played.to_json(), "answer": answer.to_json()}


def _chart(review: HandReview) -> LineChart:
    points = [Point("At the start", points_before(review.moves[0]), short="Start")]
    for move in review.moves:
        value, is_mistake = points_after(move), move.as_try.is_mistake
        text = number(value) + (f", after a {move.verdict.grade}" if is_mistake else "")
        short = str(move.turn or "Pass")
        points.append(Point(move.name, value, text, f"#turn-{move.turn}", short, is_mistake))
    points.append(Point("At the end", result_of(review), short="End"))
    return line_chart("Your expected score after each move", points, "Trick", "Points")
