"""What is proved of the last tricks, against every layout played out by the readable rules."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest

from tests.coach.real_deal import continuations
from tests.positions import states
from tutor.advisor.ending import ending_of
from tutor.game.cards import in_order
from tutor.game.hidden import possible_cards
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.seats import SEATS


def layouts(hand, view):
    """The hand, with its unseen cards dealt in each way that the view allows."""
    may, (left, across, right) = possible_cards(view), view.others
    for first in combinations(may[left], view.cards_left[left]):
        for second in combinations(may[across] - set(first), view.cards_left[across]):
            third = view.unseen - {*first, *second}
            if third <= may[right]:
                held = {view.seat: view.hand, left: first, across: second, right: third}
                played = {seat: [card for by, card in view.plays if by == seat] for seat in SEATS}
                yield replace(hand, deal=tuple(in_order([*held[s], *played[s]]) for s in SEATS))


def margins(hand, card):
    return {end.margin(hand.turn) for end in continuations(hand.after(hand.turn, [card]))}


@pytest.mark.parametrize("jack", [False, True])
def test_an_ending_holds_exactly_what_every_layout_bears_out(jack):
    rules, proved = Rules(pass_order="none", jack_of_diamonds=jack), 0
    for hand in (hand for seed in range(12) for hand in list(states(seed, rules=rules))[43:48]):
        view = hand.view(hand.turn)
        cards = legal_cards(view)
        if len(cards) < 2 or rules.scoring.is_settled(view.won):
            continue
        ends = [{card: margins(each, card) for card in cards} for each in layouts(hand, view)]
        outdone = {
            (better, worse)
            for better, worse in permutations(cards, 2)
            if all(max(end[better]) <= min(end[worse]) for end in ends)
            and any(min(end[better]) < max(end[worse]) for end in ends)
        }
        sure = {card for card in cards if len(set().union(*(end[card] for end in ends))) == 1}
        ending = ending_of(view, cards)
        assert (ending.outdone, set(ending.sure_scores)) == (outdone, sure)
        assert ending.is_proved or not (outdone or sure)
        proved += len(outdone)
    assert proved > 2


def test_nothing_is_claimed_before_the_last_four_tricks():
    hand = list(states(0, rules=Rules(pass_order="none")))[32]
    view = hand.view(hand.turn)
    assert not ending_of(view, legal_cards(view)).is_proved
