"""The whole of the rules, as they are played under one set of house rules."""

from typing import NamedTuple

from tutor.english import listed
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.scoring import HEART_POINTS, JACK_POINTS, MOON_POINTS, QUEEN_POINTS
from tutor.game.seats import HOLD
from tutor.web.paper.diagram import WAYS

MOONS = {
    "add": f"You score nothing for them, and each of the others scores {MOON_POINTS}.",
    "subtract": f"You take {MOON_POINTS} off your total, and nobody scores those points.",
    "choose": (
        f"You score nothing for them, and you choose: add {MOON_POINTS} to each of the others, "
        f"or take {MOON_POINTS} off your own total."
    ),
}
TIES = {
    "share": "If two or more are lowest, they share the win.",
    "play_on": "If two or more are lowest, everyone plays on until one player is.",
}


class Line(NamedTuple):
    text: str
    is_house_rule: bool


def rules_sheet(rules: Rules) -> dict[str, list[Line]]:
    """The lines under each heading."""
    usual = _sections(DEFAULT_RULES)
    return {
        heading: [Line(text, text not in usual[heading]) for text in lines]
        for heading, lines in _sections(rules).items()
    }


def _sections(rules: Rules) -> dict[str, list[str]]:
    return {
        "Deal and pass": [
            "Deal 13 cards each, from a pack with no jokers. In each suit the 2 is lowest and the "
            "ace is highest. No suit outranks another.",
            *_passing(rules),
        ],
        "Play": [
            "Whoever holds the 2♣ leads it: they play it first. Then each player adds one card, "
            "going clockwise. Those four cards are a trick.",
            "Play the suit that was led if you can. If you cannot, play another card.",
            "The highest card of the suit led wins the trick. Its player takes the four cards, "
            "and leads to the next trick. A round has 13 tricks.",
        ],
        "When points may be played": [
            "With no clubs, you may play any card on the first trick, even a heart or the Q♠."
            if rules.points_on_first_trick
            else "You may not play a heart or the Q♠ on the first trick, unless you hold nothing "
            "else.",
            *_leading(rules),
        ],
        "Score": _scoring(rules),
        "Win": [
            f"The game ends after a round in which someone reaches {rules.target} or more. The "
            "lowest total wins.",
            TIES[rules.tie],
        ],
    }


def _passing(rules: Rules) -> list[str]:
    ways = [WAYS[direction] for direction in rules.directions if direction != HOLD]
    if not ways:
        return ["No cards are passed. You play the cards that you are dealt."]
    how = "Pass three cards face down, before you look at the three that come to you."
    if len(ways) == 1:
        return [how, f"Every pass goes {ways[0]}."]
    rounds = listed(f"{way} in round {number}" for number, way in enumerate(ways, 1))
    hold = " Round 4 has no pass." if HOLD in rules.directions else ""
    return [how, f"Pass {rounds}.{hold} Then start again."]


def _leading(rules: Rules) -> list[str]:
    if rules.lead_hearts_any_time:
        return ["From the second trick on, you may lead any card, even a heart or the Q♠."]
    if rules.queen_breaks_hearts:
        broken = "Hearts are “broken” once a heart or the Q♠ has been played."
    else:
        broken = "Hearts are “broken” once a heart has been played. The Q♠ does not break them."
    if rules.queen_lead_needs_broken_hearts:
        waiting = "a heart or the Q♠"
        return [broken, f"Until then you may not lead {waiting}, unless you hold nothing else."]
    only = "you may lead any of them" if rules.hearts_instead_of_queen else "you must lead the Q♠"
    return [
        broken,
        "Until then you may not lead a heart, unless you hold nothing else.",
        f"The Q♠ need not wait. With only hearts and the Q♠ before hearts are broken, {only}.",
    ]


def _scoring(rules: Rules) -> list[str]:
    lines = [
        f"Each heart in the tricks that you win is {HEART_POINTS} point. The Q♠ is {QUEEN_POINTS}.",
        f"Take all 13 hearts and the Q♠, and you “shoot the moon”. {MOONS[rules.moon]}",
    ]
    if rules.jack_of_diamonds:
        lines.append(
            f"Whoever wins the J♦ takes {-JACK_POINTS} points off, even in a round with a moon. "
            "You do not need it to shoot the moon. A total can go below zero."
        )
    return lines
