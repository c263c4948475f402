"""A review as plain text, for a terminal."""

from collections.abc import Iterator

from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.review.luck import bad_luck, luck_of
from tutor.coach.review.story import story_of
from tutor.english import listed
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import card_name, card_names


def paragraphs_of(review: HandReview) -> Iterator[list[str]]:
    """Each paragraph is a list of lines, not yet wrapped."""
    yield [" ".join(story_of(review))]
    if luck := luck_of(review):
        yield [
            f"The deal was worth {luck.start:.1f} points. Your choices added {luck.choices:.1f} "
            f"and chance {luck.chance:+.1f}, which makes {luck.result:g}. {luck.note}".strip()
        ]
    unlucky = bad_luck(review)
    for move in review.costliest_first:
        if move.is_choice:
            yield [*_lines(move), *filter(None, [unlucky.get(move.turn)])]
    if forced := [move for move in review.moves if not move.is_choice]:
        cards = (f"the {card_names(move.verdict.cards)} on trick {move.turn}" for move in forced)
        yield [f"No choice: {listed(cards)}."]


def _lines(move: GradedMove) -> Iterator[str]:
    verdict = move.verdict
    better = f" Better: {card_names(move.better.cards)}." if move.better else ""
    yield f"{move.name}: {card_names(verdict.cards)}. {verdict.headline}{better}"
    yield "  Your cards: " + " ".join(map(card_name, move.view.hand))
    if trick := move.view.trick:
        played = (f"{SEAT_NAMES[seat]} {card_name(card)}" for seat, card in trick.plays)
        yield "  On the table: " + ", ".join(played)
    yield verdict.reason
