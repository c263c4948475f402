"""Show me: two moves on the same deals."""

from tests.review.hands import COACH, real_review
from tests.review.set_rounds import taken_queen
from tutor.coach.review.comparison import comparison_of
from tutor.game.seated import at_turn


def test_covering_the_queen_does_worse_nearly_always_and_at_once():
    found = comparison_of(COACH.advise(at_turn(taken_queen(), 2).hand.view("S")), ("AS",), ("4S",))
    assert found.worse > 0.8 and found.parting == 2
    assert (
        f"The A♠ does worse than the 4♠ in {round(10 * found.worse)} deals of 10" in found.how_often
    )


def test_cards_that_play_alike_are_said_to_do_the_same():
    found = comparison_of(COACH.advise(at_turn(taken_queen(), 1).hand.view("S")), ("9C",), ("TC",))
    assert found.lines is None
    assert found.how_often == "The 9♣ did the same as the 10♣ in every deal that the coach tried."


def test_both_lines_fit_the_view_and_differ_where_they_are_said_to_part():
    mistakes = [move for seed in range(4) for move in real_review(seed).moments]
    shown = 0
    for move in mistakes:
        cards = move.verdict.cards, move.better.cards
        found = comparison_of(COACH.advise(move.view), *cards)
        assert found.worse > 0 and found.worse + found.better <= 1
        if found.lines:
            shown += 1
            start, *endings = found.lines
            assert start.view(move.seat) == move.view
            for ending, made in zip(endings, cards, strict=True):
                assert (move.view, made) in [
                    (hand.view(move.seat), each) for hand, each in ending.decisions(move.seat)
                ]
            assert endings[0].margin(move.seat) > endings[1].margin(move.seat)
            worse, better = (found.taken(end, end.tricks[found.paid - 1]) for end in endings)
            assert move.turn <= found.parting <= found.paid and worse != better
    assert shown >= 0.75 * len(mistakes) > 0
