"""Who had what: every certainty is true of the real deal, and every clue of the play."""

import re

import pytest

from tests.positions import states, view_of
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.advisor.players import players_at
from tutor.advisor.reading import Reading
from tutor.coach.read import read_of
from tutor.game.cards import suit_of
from tutor.game.rules import Rules
from tutor.game.words import CARDS_BY_NAME, SUIT_NAMES

SUITS_BY_NAME = {name: suit for suit, name in SUIT_NAMES.items()}
SEAT = "(N|E|S|W)(?:orth|ast|outh|est)"


def whereabouts(view, card):
    return next(each for each in read_of(Reading(view)).cards if each.card == card)


def test_two_players_out_of_spades_leave_the_queen_with_the_third():
    view = view_of("5C 9C JC 3D 6D JD 2H 4H 7H 3S 4S", "W: 2C 3C 4C AC", "S: 2S AD KD 5S")
    queen = whereabouts(view, "QS")
    assert queen.where == "East must have it."
    assert "West had no spades to play on trick 2" in queen.clue


def test_a_player_who_could_have_thrown_the_queen_probably_lacks_her():
    view = view_of(
        "5C 9C JC 3D 6D JD 2H 4H 7H 3S 4S", "W: 2C 3C 4C AC", "S: 2D KH AD 5D", "N: 5S 6S"
    )
    assert "West could have thrown it on trick 2, but threw the K♥." in whereabouts(view, "QS").clue
    assert Reading(view).chances["QS"]["W"] < 0.3


@pytest.mark.parametrize("level", ["beginner", "casual", "strong"])
def test_what_a_read_states_is_so(level):
    tells, probable = 0, []
    for seed in range(12):
        rules = Rules(jack_of_diamonds=seed % 3 == 0)
        for hand in list(states(seed, lambda view: choose_move(view, level), rules))[::4]:
            view = hand.view("S")
            read = read_of(Reading(view, 0, QUICK, players_at(level)))
            for each in read.cards:
                if sure := re.match(f"{SEAT} must", each.where):
                    assert each.card in hand.held(sure[1])
                if likely := re.match(f"(?:Probably|Almost surely) {SEAT}", each.where):
                    probable.append(each.card in hand.held(likely[1]))
                for seat, trick, card in re.findall(
                    rf"{SEAT} could .*? trick (\d+), but \w+ the (\S+)\.", each.clue
                ):
                    tells += 1
                    assert (seat, CARDS_BY_NAME[card]) in hand.tricks[int(trick) - 1].plays
            for seat, suit in re.findall(rf"{SEAT} has no (\w+)s", " ".join(read.suits)):
                assert SUITS_BY_NAME[suit] not in map(suit_of, hand.held(seat))
    assert tells and sum(probable) > 0.55 * len(probable)
