import random

import pytest

from tests.review.hands import SAMPLE, finished
from tutor.errors import BadInput
from tutor.formats.hand_text import parse_hand
from tutor.formats.share_code import pack, unpack
from tutor.game.rules import Rules
from tutor.game.seated import at_turn, seated_south
from tutor.game.view_parsing import check_view

FIRST_FORMAT_LINK = (
    "1eJwdjr2KAzEMhF9lcG1M8L_TLdaB8ULAyHDFkuKKpEp314W8-8kL4vMwGkk-FCv9_Hn9PrS6XffRzbRmm34hODhrc"
    "gzemX2UnEzBNlP0ZkumR2d69ig5SLMXs54UrdLq9Xj-Kf3-6Lf6UteLLD7JJ7-FH30cylWJhoVZ1V0fqiw9SODbabi"
    "l48Lk07ArEReSjNy1GAgVpWKvyIzOsAzP2AiZMAiBsFVM6VYMKYZjJEZgxApX0aUavCxpSLKHYBucOA27CIInFEInR"
    "MZk7DLbMBuy5BtGQyRMQpJDDVZiDRujyIf_Ads8TY8"
)


@pytest.mark.parametrize("seed", range(16))
def test_any_turn_of_any_seat_can_be_shared_and_played_on_from_south(seed):
    seated = finished(seed, rules=Rules(moon="choose", target=50), scores=(1, -26, 30, 4))
    assert unpack(pack(seated)) == seated
    for before, _ in seated.hand.decisions(seated.seat):
        view = before.view(seated.seat)
        position = at_turn(seated, view.turn_number)
        assert position.hand.view(seated.seat) == view
        assert unpack(pack(position)) == position
        turned = seated_south(position).view("S")
        check_view(turned)
        assert turned.is_my_turn
        assert (turned.hand, turned.received) == (view.hand, view.received)
        assert turned.scores[2] == view.scores["NESW".index(seated.seat)]


def test_the_same_pass_again_leads_to_the_same_hands():
    seated = parse_hand(SAMPLE)
    again = at_turn(seated, 0).hand.after("S", seated.hand.passed("S"))
    assert again == seated.hand.before_play(0)


def test_a_link_of_the_first_format_still_opens():
    assert unpack(FIRST_FORMAT_LINK) == parse_hand(SAMPLE)


def test_a_damaged_link_is_refused_and_never_misread():
    rng = random.Random(0)
    code, whole = FIRST_FORMAT_LINK, parse_hand(SAMPLE)
    damaged = [code[:at] for at in range(len(code) - 1)]
    damaged += [code[:at] + rng.choice("aZ0-é ") + code[at + 1 :] for at in range(len(code))]
    refusals = 0
    for link in damaged:
        try:
            assert unpack(link) == whole
        except BadInput as error:
            refusals += error.code == "bad_link"
    assert refusals > 0.9 * len(damaged)
