"""The board's questions, over HTTP."""

import pytest

from tests.api import accepted, first_legal, move, new_game, play_hand, refused, reload, review
from tests.review.hands import SAMPLE, finished, written_review
from tests.review.set_rounds import taken_queen
from tests.review.test_pages import ask, board_of, steps_of
from tutor.coach.pupil import NEWCOMER
from tutor.coach.review.luck import luck_of
from tutor.formats.hand_text import format_hand, parse_hand
from tutor.formats.share_code import pack, unpack
from tutor.game.deal import format_deal
from tutor.game.filled_passes import filled_seats
from tutor.game.seated import at_turn
from tutor.web.board.lines import line_of

TYPED = parse_hand(SAMPLE)


def at(seated, turn=None):
    return {"code": pack(seated if turn is None else at_turn(seated, turn))}


@pytest.mark.parametrize("turn", [0, 1, 7])
@pytest.mark.parametrize("every_seat", [False, True])
def test_a_what_if_keeps_the_deal_and_can_be_played_to_the_end(client, turn, every_seat):
    seated = finished(1)
    step, seen, query = at(seated, turn), [], {"home": seated.seat, "all": str(every_seat).lower()}
    while "code" in step:
        cards = accepted(ask(client, step, "choices"))["options"][-1]["cards"]
        line = accepted(ask(client, step, "move", cards=" ".join(cards), **query))["line"]
        seen += line["steps"]
        step = seen[-1]
    hand = unpack(line["code"]).hand
    assert hand.is_over and hand.deal == seated.hand.deal and line["ending"]
    assert [each["turn"] for each in seen if "code" not in each] == list(range(turn, 14))
    assert len({each["state"]["seat"] for each in seen}) == (4 if every_seat else 1)


def test_the_coach_plays_out_a_line_and_nothing_stored_changes(client):
    game = play_hand(client, new_game(client))
    before = reload(client, game), review(client, game)
    step = steps_of(client.get(game["review_url"]))[8]
    line = accepted(ask(client, step, "finish"))
    grades = [each["mark"]["grade"] for each in line["steps"][8::2]]
    assert len(grades) == 10 and set(grades) <= {"best", "forced"}
    accepted(ask(client, step, "move", cards=step["state"]["legal"][-1]))
    assert (
        reload(client, game),
        review(client, game),
    ) == before


def test_another_seat_is_graded_from_what_it_saw(client):
    seated = finished(2)
    line = accepted(ask(client, at(seated), "seats/W"))
    assert line["steps"][0]["played"] == list(seated.hand.passed("W"))
    assert line["steps"][2]["state"]["hand"] == list(seated.hand.before_play(0).held("W"))


def test_a_typed_round_claims_no_pass_that_was_not_written(client):
    for seat in "WNE":
        steps = accepted(ask(client, at(TYPED), f"seats/{seat}"))["steps"]
        assert {step["state"]["direction"] for step in steps} == {"not known"}
    reply = accepted(ask(client, at(TYPED, 1), "move", cards="9C", all="true"))["line"]["steps"][-1]
    assert (reply["state"]["seat"], reply["state"]["passed"]) == ("W", [])
    assert steps_of(client.get(f"/deals/{pack(TYPED)}/review"))[0]["state"]["hands"] == {}


def test_only_a_typed_round_has_filled_passes():
    for seed in range(40):
        seated = finished(seed)
        assert not filled_seats(seated.hand)
        typed = parse_hand(format_hand(seated)).hand
        assert bool(filled_seats(typed)) == (typed.direction != "hold")


@pytest.mark.parametrize(
    ("turn", "question", "query", "code", "words"),
    [
        (8, "suppose", {"QS": "E"}, "impossible_assumption", "it was played on trick 5"),
        (8, "suppose", {"TS": "N"}, "impossible_assumption", "you passed it to West"),
        (8, "suppose", {"ZZ": "N"}, "unknown_card", "ZZ"),
        (8, "suppose", {}, "bad_request", "a card and a player"),
        (8, "move", {"cards": "6S"}, "follow_suit", "heart"),
        (8, "seats/Q", {}, "unknown_seat", "Q"),
        (8, "hindsight", {}, "hand_not_over", "once the round is over"),
        (None, "read", {}, "not_your_turn", "over"),
        (None, "hindsight", {}, "not_found", "neither"),
    ],
)
def test_a_question_that_has_no_answer_says_why(client, turn, question, query, code, words):
    answer = ask(client, at(TYPED, turn), question, **query)
    assert refused(answer)[1] == code and words in answer.json["error"]["message"]


def test_a_round_in_play_gives_the_board_nothing_and_its_read_only_the_view(client, new_client):
    deal = taken_queen().hand.deal
    north, east = ({*deal[at]} ^ {"2H", "KH"} for at in (0, 1))
    reads = []
    for hands in (deal, (tuple(north), tuple(east), *deal[2:])):
        game = new_game(client, deal=format_deal(hands), direction="left")
        reads.append(accepted(client.get(f"/api/games/{game['id']}/read")))
    assert reads[0] == reads[1]
    game = move(client, game, first_legal(game))
    address = f"/games/{game['id']}/hands/1"
    assert client.get(address).status_code == 409
    assert refused(client.get(f"/api{address}/hindsight")) == (409, "hand_not_over")
    assert new_client().get(f"/api/games/{game['id']}/read").status_code == 404


def test_the_question_of_stopping_it_is_offered_only_after_harm(client):
    assert board_of(client.get(f"/deals/{pack(taken_queen())}/review"))["hindsight"]
    assert not board_of(client.get(f"/deals/{pack(TYPED)}/review"))["hindsight"]


def test_a_blunder_keeps_its_cost_in_the_chart_when_luck_more_than_pays_for_it():
    graded = written_review({5: ("blunder", 9.0, "duck")}, expected=lambda turn: -5.0 * (turn > 5))
    marks = [step["mark"] for step in line_of(graded, NEWCOMER)["steps"][::2]]
    assert (marks[5]["cost"], marks[5]["luck"]) == (9, -14)
    assert sum(mark["luck"] for mark in marks) == pytest.approx(luck_of(graded).chance)


def test_a_supposition_names_a_card_that_it_makes_safe(client):
    boxes = {"ask": "play", "direction": "hold", "leader": "W", "tricks": "2C AC 4C 3C\n5S 6S"}
    boxes["cards"] = "5C 9C JC 3D 6D JD 2H 4H 2S 3S 4S KS"
    step = steps_of(client.get("/analyse", query_string=boxes))[-1]
    east, west = (accepted(ask(client, step, "suppose", QS=seat)) for seat in "EW")
    assert "the K♠" in east["told"]["title"] + east["told"]["text"]
    assert "K♠" not in str(west["told"]) and west["prospects"][-1]["cards"] == ["KS"]
