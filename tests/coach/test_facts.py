"""Every finding and every sentence, checked against the real deal over thousands of decisions."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from tests.coach.fact_checks import CHECKS, falsehoods, states_nothing
from tests.coach.real_deal import RealDeal, is_clear, is_wide, worth
from tests.positions import lopsided_deal, states
from tutor.advisor.bots import choose_move
from tutor.advisor.budget import QUICK
from tutor.coach.catalogue import CONCEPTS, GENERAL, LEVEL
from tutor.coach.coach import Coach
from tutor.coach.wording.phrasebook import phrases
from tutor.course.catalogue import site_course
from tutor.game.deal import random_deal
from tutor.game.legality import legal_cards
from tutor.game.rules import Rules
from tutor.game.scoring import NO_SCORE
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import CARDS_BY_NAME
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
CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
JACK_AS_BURDEN = re.compile(r"(rid of|Throw) (your|the) J♦|J♦ (could|might|may)[^.]* trick")
ENDING = re.compile(r"ends? the game|the game to end")
ODDS = re.compile(r"\d in \d|near zero|almost certain|%|[Oo]n average")
TAUGHT_LATER = re.compile(
    "|".join(
        rf"\b{form}\b"
        for term in site_course().glossary.values()
        if site_course().lessons[term.lesson].unit != "first-hand"
        for form in term.forms
    ),
    re.IGNORECASE,
)


def decisions(number):
    """Every choice of all four seats in one hand: sound players, a shooter, or pure chance."""
    rng = random.Random(number)
    rules = RULES[number // HANDS_EACH % len(RULES)]
    scores = late_scores(rng, rules.target) if rng.random() < 0.35 else NO_SCORE
    style = number % 5

    def choose(view):
        plan = "shoot" if style == 1 and view.seat == "E" else None
        return choose_move(view, ("casual", "strong")[number % 2], plan=plan)

    deal = lopsided_deal if number % 10 == 4 else random_deal
    for hand in states(number, None if style == 4 else choose, rules, scores, deal):
        if not hand.is_over:
            yield hand, hand.view(hand.turn)


def wording_faults(words, cards, seats, most_words):
    if len(words.split()) > most_words:
        yield "is too long"
    if not re.fullmatch(r"[A-Z\d][^{}\[\]|]*[^. ,][.?]", words) or re.search(
        r"  | [,.]|None\b(?! of)", words
    ):
        yield "is not whole sentences"
    if {CARDS_BY_NAME[name] for name in CARD.findall(words)} != set(cards):
        yield "marks other cards than it names"
    if {seat for seat, name in SEAT_NAMES.items() if name in words} != set(seats):
        yield "marks other seats than it names"


def plain_faults(said):
    yield from wording_faults(said.words, said.cards, said.seats, 25)
    if ODDS.search(said.words) or TAUGHT_LATER.search(said.words):
        yield "is not plain"
    # A newcomer may not have reached the last lesson of the rules, which is on the moon.
    if "moon" in said.words and not re.search("every point|them all", said.words):
        yield "does not explain the moon"


def verdict_faults(deal, move):
    advice = deal.advice
    judged, verdict = advice.judge.judgement(move), advice.verdict(move)
    words = verdict.reason
    for found in (judged.short, *(finding.fact for finding in judged.findings)):
        yield from falsehoods(deal, found)
    yield from wording_faults(words, verdict.named_cards, verdict.named_seats, 60)
    yield from plain_faults(verdict.plain)
    if verdict.ask:
        yield from plain_faults(verdict.ask)
        if set(verdict.ask.cards) & (set(advice.move) - set(move)) or verdict.ask.words[-1] != "?":
            yield "tells before it asks"
    if verdict.is_sound == bool(verdict.ask):
        yield "asks about a sound move, or not about an unsound one"
    if not 0 < len(verdict.short.split()) <= 14:
        yield "has no short line"
    if verdict.concept != LEVEL and not verdict.named_cards:
        yield "names no card"
    if verdict.concept not in {*CONCEPTS, GENERAL, LEVEL}:
        yield "has an unknown concept"
    if not deal.jack and "jack" in f"{verdict.concept} {words} {verdict.short}":
        yield "speaks of a jack that does not count"
    if deal.jack and JACK_AS_BURDEN.search(words):
        yield "takes the jack for a burden"
    yield from omissions(advice, move, words)


def omissions(advice, move, words):
    evaluation, verdict = advice.evaluation, advice.verdict(move)
    is_reprieve = evaluation.keeps_alive(move, advice.move)
    tables = evaluation.loss(move, advice.move), evaluation.good_table.loss(move)
    names_both = "good players" in words and f"these {verdict.opponents}" in words
    has_two = verdict.opponents != "strong"
    if has_two and verdict.is_sound and any(map(is_clear, tables)) and not names_both:
        yield "does not say at which table the move is sound"
    is_open = is_wide((verdict.loss, verdict.uncertainty)) and not is_reprieve
    if is_open and "too close to call" not in words:
        yield "does not own up to its error"
    if (is_reprieve or evaluation.keeps_alive(advice.move, move)) and not ENDING.search(words):
        yield "does not say what would end the game"


def quarrels(deal, moves):
    """Where one thing that the coach says is at odds with another."""
    advice, search = deal.advice, deal.search
    verdicts = [advice.verdict(move) for move in moves]
    if "Little hangs" in advice.think and not all(verdict.is_sound for verdict in verdicts):
        yield "says that little hangs on a choice in which a move is marked down"
    warning = advice.moon_warning
    for verdict in verdicts:
        (card, *_), rival = verdict.cards, verdict.versus
        takes = deal.is_ahead(card) and deal.on_table + worth([card])
        gives = deal.is_discard(card) and worth([card]) and not deal.has_all(deal.top[0])
        if warning and "stops" in warning.message.full.words and (takes or gives):
            yield from [] if verdict.is_sound else ["marks down a block that it asked for"]
        if search.outdoes(advice.move, verdict.cards) and (
            verdict.concept == LEVEL or verdict.grade == "best"
        ):
            yield "calls a card level that can only do worse"
        if search.outdoes(verdict.cards, advice.move):
            yield "hints at a card that can only do worse"
        if not verdict.is_sound and rival != advice.move:
            yield "marks a move down against another than the hint"
    rival = advice.best.versus
    is_worse = rival and advice.best.concept != LEVEL and "little to" not in advice.best.reason
    if is_worse and "just as good" in advice.verdict(rival).reason:
        yield "calls a card worse than the hint, and then just as good"


def table_faults(deal):
    """Of the hint's question, the plan for the round and the moon warning."""
    advice = deal.advice
    if CARD.search(advice.think) or TAUGHT_LATER.search(advice.think):
        yield advice.think
    if advice.view.is_passing:
        return
    warning = advice.moon_warning
    for found in itertools.chain(
        *advice.judge.round_plan(), filter(None, [advice.judge.moon_watch()])
    ):
        yield from falsehoods(deal, found)
    action = advice.plan.action.full.words.split(". ")
    is_torn = deal.jack and re.search("Play off your [^.]*J♦", advice.plan.action.full.words)
    if len(set(action)) < len(action) or is_torn:
        yield advice.plan.action
    for voices in (*vars(advice.plan).values(), *([warning.message] if warning else [])):
        yield from ((fault, voices) for fault in plain_faults(voices.plain))
        yield from ((fault, voices) for fault in wording_faults(*vars(voices.full).values(), 60))


def faults_of_hand(number):
    """For each real choice, a list of what is wrong."""
    for hand, view in decisions(number):
        advice = Coach(QUICK).advise(view, 0, number % 2 == 1, OPPONENTS[number % 3])
        deal, moves = RealDeal(hand, advice), [option.cards for option in advice.options]
        if view.is_passing:
            moves += [advice.verdict(random.Random(number).sample(view.hand, 3)).cards]
        faults = [(f, advice.verdict(move)) for move in moves for f in verdict_faults(deal, move)]
        faults += [(f, view) for f in (*quarrels(deal, moves), *table_faults(deal))]
        if faults or len(legal_cards(view)) > 1:
            yield faults


@pytest.mark.parametrize("first", range(0, len(RULES) * HANDS_EACH, HANDS_EACH))
def test_all_that_is_said_is_true_of_the_real_deal_and_agrees(first):
    found = [
        faults for number in range(first, first + HANDS_EACH) for faults in faults_of_hand(number)
    ]
    assert not any(found), next(filter(None, found))
    assert len(found) > 55


def test_every_phrase_has_a_check():
    assert {kind for kind in phrases() if not states_nothing(kind)} == set(CHECKS)


def test_no_phrase_names_a_card_a_seat_or_a_number_but_through_a_slot():
    named = re.compile(r"[\d♣♦♥♠]|" + "|".join(SEAT_NAMES.values()))
    assert not [
        words for forms in phrases().values() for words in forms.values() if named.search(words)
    ]


def test_the_checks_catch_what_is_said_of_another_deal():
    *_, (hand, view) = itertools.islice(decisions(2), 21)
    advice = Coach(QUICK).advise(view)
    turned = replace(hand, deal=hand.deal[1:] + hand.deal[:1])
    facts = [
        f.fact for move in advice.evaluation.moves for f in advice.judge.judgement(move).findings
    ]
    assert not [false for found in facts for false in falsehoods(RealDeal(hand, advice), found)]
    assert [false for found in facts for false in falsehoods(RealDeal(turned, advice), found)]
