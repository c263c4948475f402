"""Every claim of every reason, checked against the real deal over thousands of decisions."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from tests.coach.claim_checks import CARD, NAMES, Checker, is_clear, is_wide
from tests.positions import lopsided_deal, states
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.claims import chances, ending, grading, holding, jack, table
from tutor.coach.coach import Coach
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.scoring import NO_SCORE
from tutor.lab.coached_play import late_scores

HOUSE_RULES = [
    (),
    ("jack_of_diamonds", "hearts_instead_of_queen"),
    ("points_on_first_trick", "lead_hearts_any_time"),
    ("jack_of_diamonds", "points_on_first_trick"),
    ("jack_of_diamonds", "lead_hearts_any_time"),
]
OPPONENTS = ("beginner", "casual", "strong")
RULES = [
    Rules(order, breaks, waits, moon, target, tie, **dict.fromkeys(house, True))
    for (breaks, waits, moon), order, target, tie, house in zip(
        itertools.product((True, False), (False, True), ("add", "subtract", "choose")),
        itertools.cycle(("left-right-across", "left-across-right", "left", "left", "none")),
        itertools.cycle((100, 100, 50, 100, 200)),
        itertools.cycle(("share", "share", "play_on", "play_on")),
        itertools.cycle(HOUSE_RULES),
    )
]
HANDS_EACH = 2
JACK_AS_BURDEN = re.compile(r"(rid of|Throw) (your|the) J♦|J♦[^.]*(bad|costlier|later) trick")
ENDING = re.compile(r"ends? the game|the game to end")
CERTAINTY = re.compile(r"\b(must|cannot|always|never)\b")


def decisions(number):
    """Every choice of all four seats in one hand: sound players, a shooter, or pure chance."""
    rng = random.Random(number)
    rules = RULES[number // HANDS_EACH]
    scores = late_scores(rng, rules.target) if rng.random() < 0.35 else NO_SCORE
    style = number % 5

    def choose(view):
        plan = "shoot" if style == 1 and view.seat == "E" else None
        return choose_move(view, ("casual", "strong")[number % 2], plan=plan)

    deal = lopsided_deal if number % 10 == 4 else random_deal
    for hand in states(number, None if style == 4 else choose, rules, scores, deal):
        if not hand.is_over:
            yield hand, hand.view(hand.turn)


def faults(hand, advice, move):
    reason, checker = advice.reason(move), Checker(hand, advice)
    words = reason.text.words
    yield from (claim for claim in reason.text.claims if not checker.holds(claim))
    for claim in reason.text.claims:
        if "this pass" in claim.words and move != next(a for a in claim.args if type(a) is tuple):
            yield "says 'this pass' of another pass"
    frame = words.lower()
    for claim in sorted(reason.text.claims, key=lambda claim: -len(claim.words)):
        frame = frame.replace(claim.words.lower(), "")
    if re.search(r"[\d♣♦♥♠]", frame) or any(
        name.lower() in frame.split() for name in NAMES.values()
    ):
        yield "names a card, a player or a number outside any claim"
    if CERTAINTY.search(frame):
        yield "is certain of something that is not a claim"
    if len(words.split()) > 60 or len(reason.short.split()) > 14:
        yield "is too long"
    if not re.fullmatch(r"[A-Z\d][^{}]*[^. ]\.", words) or "  " in words:
        yield "is not whole sentences"
    if reason.concept != LEVEL and not CARD.search(words):
        yield "names no card"
    if reason.concept not in {*CONCEPTS, GENERAL, LEVEL}:
        yield "has an unknown concept"
    if not hand.rules.jack_of_diamonds and "jack" in f"{reason.concept} {words} {reason.short}":
        yield "speaks of a jack that does not count"
    if hand.rules.jack_of_diamonds and JACK_AS_BURDEN.search(words):
        yield "takes the jack for a burden"
    yield from omissions(advice, move, words)


def omissions(advice, move, words):
    evaluation, verdict = advice.evaluation, advice.verdict(move)
    is_reprieve = evaluation.keeps_alive(move, advice.move)
    tables = evaluation.loss(move, advice.move), evaluation.good_table.loss(move)
    names_both = "good players" in words and f"these {verdict.opponents}" in words
    if verdict.is_sound and any(map(is_clear, tables)) and not names_both:
        yield "does not say at which table the move is sound"
    is_open = is_wide((verdict.loss, verdict.uncertainty)) and not is_reprieve
    if is_open and "too close to call" not in words:
        yield "does not own up to its error"
    if (is_reprieve or evaluation.keeps_alive(advice.move, move)) and not ENDING.search(words):
        yield "does not say what would end the game"


@pytest.mark.parametrize("first", range(0, len(RULES) * HANDS_EACH, HANDS_EACH))
def test_every_claim_holds_in_the_real_deal(first):
    coach, checked = Coach(QUICK), 0
    for number in range(first, first + HANDS_EACH):
        for hand, view in decisions(number):
            advice = coach.advise(view, 0, number % 2 == 1, OPPONENTS[number % 3])
            moves = [option.cards for option in advice.options]
            if view.is_passing:
                moves += [advice.verdict(random.Random(number).sample(view.hand, 3)).cards]
            for move in moves:
                assert not list(faults(hand, advice, move)), (view, advice.verdict(move).reason)
            assert not CARD.search(advice.think)
            checked += len(legal_cards(view)) > 1
    assert checked > 55


def test_every_kind_of_claim_has_a_check():
    kinds = {
        name
        for module in (chances, ending, grading, holding, jack, table)
        for name, value in vars(module).items()
        if hasattr(value, "__wrapped__")
    }
    assert len(kinds) > 40
    assert kinds - set(vars(Checker)) == {"was_better"}, "only the short line may go unchecked"


def test_the_checker_catches_claims_made_of_another_deal():
    *_, (hand, view) = itertools.islice(decisions(2), 21)
    advice = Coach(QUICK).advise(view)
    turned = replace(hand, deal=hand.deal[1:] + hand.deal[:1])
    claims = [
        claim for move in advice.evaluation.moves for claim in advice.reason(move).text.claims
    ]
    assert all(map(Checker(hand, advice).holds, claims))
    assert not all(map(Checker(turned, advice).holds, claims))
