"""What the pages under /print say. tests/browser/test_printing.py counts their pages."""

import random
import re
from dataclasses import replace
from html import unescape
from itertools import product

import pytest

from tests.api import accepted
from tutor.course.attempts import model_line
from tutor.course.catalogue import site_course
from tutor.course.lesson import Question
from tutor.course.puzzles import shipped_puzzles, theme_names
from tutor.course.questions import answer_name
from tutor.formats.share_code import pack, pack_text
from tutor.game.deal import random_deal
from tutor.game.filled_passes import filled_arrivals
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.rules import DEFAULT_RULES, Rules
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS, passes_to
from tutor.game.words import card_name, card_names
from tutor.web.paper.puzzle_sheets import puzzle_sheets
from tutor.web.paper.rules_sheet import rules_sheet
from tutor.web.rule_words import RULE_WORDS

COURSE = site_course()
DEAL = random_deal(random.Random(2))


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def sheets(client, url):
    """The page before its answers, and then the HTML of each position and of each answer."""
    response = client.get(url)
    assert response.status_code == 200, url
    front, back = response.text.split('<article class="sheet">')[1].split("sheet answers")
    return front, front.split('class="problem"')[1:], back.split('class="answer"')[1:]


def held(problem):
    row = re.search(r'class="held">(.*?)</div>', problem)
    return tuple(re.findall(r'#(\w\w)"', row[1])) if row else ()


def test_every_lesson_and_test_prints_whole_with_all_its_answers(client):
    for lesson in COURSE.everything:
        front, problems, answers = sheets(client, f"/print/lessons/{lesson.slug}")
        assert not re.search(r"(?i)\btap\b|dimmed|\[\[|\{card", words(front + "".join(answers)))
        for block in (block for step in lesson.steps for block in step.blocks):
            assert words(getattr(block, "on_paper", "")) in words(front)
        for exercise, problem, answer in zip(
            lesson.exercises.values(), problems, map(words, answers), strict=True
        ):
            assert held(problem) == exercise.position.view.hand
            assert exercise.prompt.removeprefix("Tap") in words(problem)
            for text in (exercise.right, *exercise.table.table("wrong").values.values()):
                assert all(part.strip() in answer for part in text.split("{card}")), text
            assert all(hint in answer for hint in exercise.hints)
            assert exercise.right not in words(front)
            if isinstance(exercise, Question):
                assert f"The answer is: {answer_name(exercise.answer)}." in answer
                assert all(answer_name(choice) in words(problem) for choice in exercise.choices)
            elif exercise.kind == "goal":
                assert "One way: play the" in answer, (lesson.slug, exercise.name)
            else:
                assert all(card_name(card) in answer for move in exercise.accept for card in move)


def test_a_goal_is_answered_with_its_cards_in_order_or_not_at_all(client):
    answer = sheets(client, "/print/lessons/tricks")[2][-1]
    assert "One way: play the 10♦, then the A♦." in words(answer)
    *_, goal = COURSE.lessons["tricks"].exercises.values()
    assert model_line(replace(goal, goal="lose"), judge=None) == ()


def test_words_about_tapping_stay_on_the_screen(client):
    assert "Tap the Q♠ and see what the table says.\n" in unescape(
        re.sub(r"<[^>]*>", "", client.get("/lessons/first-trick").text)
    )


def test_a_position_does_not_tell_what_it_asks(client):
    problems = sheets(client, "/print/lessons/winning-games")[1]
    [asked] = [text for text in map(words, problems) if "May you lead a heart?" in text]
    assert "House rule: The Q♠ does not break hearts." in asked
    assert "Hearts are" not in asked


def test_the_jack_is_mentioned_only_to_those_who_play_him(client):
    url = "/print/lessons/playing-hearts"
    assert "J♦ rule" not in words(client.get(url).text)
    accepted(client.post("/api/settings", json={"rules": {"jack_of_diamonds": True}}))
    front, _, answers = sheets(client, url)
    assert "as if the J♦ were an ordinary card" in words(front)
    assert "With your J♦ rule" in words("".join(answers))


def test_each_puzzle_of_a_theme_is_on_one_sheet():
    for theme in theme_names():
        shared_out = puzzle_sheets(theme)
        ids = [puzzle.id for puzzle in shipped_puzzles().values() if theme in puzzle.themes]
        assert sorted(puzzle.id for sheet in shared_out for puzzle in sheet) == sorted(ids)
        assert {len(sheet) for sheet in shared_out} <= {3, 4, 5, 6}


@pytest.mark.parametrize("theme", ["", "duck", "make-a-void"])
def test_a_sheet_of_puzzles_has_their_answers_and_is_the_same_for_all(new_client, theme):
    url = f"/print/puzzles?theme={theme}&sheet=2"
    _, problems, answers = printed = sheets(new_client(), url)
    assert sheets(new_client(), url) == printed
    for puzzle, problem, answer in zip(puzzle_sheets(theme)[1], problems, answers, strict=True):
        assert held(problem) == puzzle.view.hand
        assert all(
            card_name(card) in problem or f"#{card}" in problem for card in puzzle.view.played
        )
        assert f"the {card_names(puzzle.answers[0])}. {puzzle.reason}" in words(answer)


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("lessons/nothing", 404, "no such lesson"),
        ("puzzles?theme=nothing", 404, "no theme called"),
        *((f"puzzles?theme=duck&sheet={n}", 404, "last one is sheet 6") for n in (0, 7, "x", "²")),
        ("deal/nonsense", 400, "does not hold all four hands"),
        (f"deal/{pack_text('Hand: 2C 3C')}", 400, "does not hold all four hands"),
    ],
)
def test_a_wrong_address_says_why(client, url, status, cause):
    response = client.get(f"/print/{url}")
    assert response.status_code == status
    assert cause in words(response.text)


def laid_out(client, hand):
    """The page's words, and its four hands, which its table of cards must agree with."""
    html = client.get(f"/print/deal/{pack(SeatedHand(hand, 'S'))}").text
    hands = {
        seat: {
            rank.replace("10", "T") + suit
            for suit, ranks in re.findall(r'suit-(\w)">.*?<span>(.*?)</span>', box)
            for rank in ranks.strip("–").split()
        }
        for seat, box in re.findall(r'data-hand="(\w)"(.*?)</div>', html, re.DOTALL)
    }
    holders = re.findall(r"<td>([NESW])</td>", html)
    for (suit, rank), seat in zip(product("SHDC", "AKQJT98765432"), holders, strict=True):
        assert rank + suit in hands[seat]
    return words(html), [hands[seat] for seat in SEATS]


def test_a_deal_with_no_moves_is_laid_out_whoever_starts(client):
    for steps in range(4):
        deal = DEAL[steps:] + DEAL[:steps]
        text, hands = laid_out(client, Hand(deal, "hold"))
        assert hands == list(map(set, deal))
        assert "No cards are passed in this round." in text
    text, _ = laid_out(client, Hand(DEAL, "right", Rules(jack_of_diamonds=True), (1, 2, 3, 4)))
    assert "to the right: North to West, East to North, South to East, West to South." in text
    assert "The J♦ takes 10 points off" in text
    assert "North 1, East 2, South 3, West 4" in text


def test_a_position_prints_its_deal_and_the_way_there(client):
    hand = Hand(DEAL, "left", passes=tuple(cards[4:7] for cards in DEAL))
    for _ in range(6):
        hand = hand.after(hand.turn, legal_cards(hand.view(hand.turn))[:1])
    text, hands = laid_out(client, hand)
    assert hands == list(map(set, DEAL))
    assert f"North passes the {card_names(DEAL[0][4:7])}." in text
    assert all(card_name(card) in text.split("Tricks so far")[1] for _, card in hand.plays)


def test_passes_that_were_filled_in_are_not_printed_as_real(client):
    after = dict(zip(SEATS, DEAL, strict=True))
    arrived = filled_arrivals(after)
    passes = tuple(arrived[passes_to(seat, "left")] for seat in SEATS)
    deal = tuple((*after[seat][3:], *passes[at]) for at, seat in enumerate(SEATS))
    text, hands = laid_out(client, Hand(deal, "left", passes=passes))
    assert hands == list(map(set, DEAL))
    assert "Do not pass" in text


def house_lines(rules):
    lines = (line for section in rules_sheet(rules).values() for line in section)
    return " ".join(line.text for line in lines if line.is_house_rule)


CHANGES = {
    "pass_order=left-across-right": "across in round 2 and to the right in round 3",
    "pass_order=left": "Every pass goes to the left",
    "pass_order=none": "No cards are passed",
    "hold_round=False": "across in round 3. Then start again",
    "jack_of_diamonds=True": "wins the J♦ takes 10 points off",
    "points_on_first_trick=True": "any card on the first trick",
    "lead_hearts_any_time=True": "you may lead any card",
    "hearts_instead_of_queen=True": "you may lead any of them",
    "queen_breaks_hearts=False": "The Q♠ does not break them",
    "queen_lead_needs_broken_hearts=True": "may not lead a heart or the Q♠",
    "moon=subtract": "take 26 off your total",
    "moon=choose": "you choose",
    "tie=play_on": "plays on",
}


def test_each_house_rule_changes_the_rules_and_is_marked():
    assert house_lines(DEFAULT_RULES) == ""
    for change in RULE_WORDS:
        name, value = change.split("=")
        rules = Rules(**{name: {"True": True, "False": False}.get(value, value)})
        assert CHANGES[change] in house_lines(rules)


def test_the_rules_are_the_learners_own(client):
    assert "reaches 100 or more" in words(client.get("/print/rules").text)
    rules = {"target": 50, "lead_hearts_any_time": True, "queen_breaks_hearts": False}
    accepted(client.post("/api/settings", json={"rules": rules}))
    text = words(client.get("/print/rules").text)
    assert "House rule The game ends after a round in which someone reaches 50 or more" in text
    assert "broken" not in text
