"""Every claim of every reason, checked against the real deal over thousands of decisions."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from tests.coach.claim_checks import CARD, NAMES, Checker
from tests.positions import lopsided_deal, states
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.claims import chances, holding, table
from tutor.coach.coach import Coach
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.scoring import NO_SCORE
from tutor.lab.coached_play import late_scores

RULES = [
    Rules(order, breaks, waits, moon, target, tie)
    for (breaks, waits, moon), order, target, tie in zip(
        itertools.product((True, False), (False, True), ("add", "subtract", "choose")),
        itertools.cycle(("left-right-across", "left-across-right")),
        itertools.cycle((100, 100, 50, 100, 200)),
        itertools.cycle(("share", "share", "play_on", "play_on")),
    )
]
HANDS_EACH = 3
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


@pytest.mark.parametrize("first", range(0, len(RULES) * HANDS_EACH, HANDS_EACH))
def test_every_claim_holds_in_the_real_deal(first):
    coach, checked = Coach(QUICK), 0
    for number in range(first, first + HANDS_EACH):
        for hand, view in decisions(number):
            advice = coach.advise(view, moon_limit=number % 2 == 1)
            moves = [option.cards for option in advice.options]
            if view.is_passing:
                moves += [advice.verdict(random.Random(number).sample(view.hand, 3)).cards]
            for move in moves:
                assert not list(faults(hand, advice, move)), (view, advice.verdict(move).reason)
            assert not CARD.search(advice.think)
            checked += len(legal_cards(view)) > 1
    assert checked > 90


def test_every_kind_of_claim_has_a_check():
    kinds = {
        name
        for module in (chances, holding, table)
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
