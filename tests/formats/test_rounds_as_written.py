"""Each way of writing a round gives that round, or a refusal that names the line and the cause."""

import json
import random
import re

import pytest

from tests.formats.kitchen import (
    DEALT,
    FAMILY,
    PASS,
    POINTS,
    ROUND,
    SEAT,
    TEXT,
    TRICKS,
    in_columns,
    led_by,
    tricks_as,
)
from tests.formats.writers import Writer, played_round, seen
from tutor.formats.faults import NotationError
from tutor.formats.hand_text import format_hand, parse_hand, read_round
from tutor.formats.share_code import pack, unpack
from tutor.game.deal import format_deal
from tutor.game.rules import Rules

TOP = SEAT + PASS
AROUND = {"N": "Across", "E": "Right", "S": "Me", "W": "Left"}


def first_trick(line):
    return TEXT.replace("E: 2C 7C QC 8C", line)


def picture(card):
    rank = "A23456789TJ-QK".index(card[0]) + 1
    return chr(0x1F0A0 + 16 * "SHDC".index(card[1]) + rank)


SAME_ROUND = {
    "names over columns, with spaces": PASS
    + in_columns("Me Kath Gran Tom", "SWNE", "{cards}", " "),
    "a name with an apostrophe": PASS + led_by(FAMILY | {"W": "O'Neil"}),
    "a chat": "".join(f"[1/2/2030, 19:22] Tom: {line}\n" for line in TEXT.splitlines()),
    "the winner first": TOP + tricks_as(lambda t: f"{t.winning.seat} won: {' '.join(t.cards)}"),
    "a remark with a verb": first_trick("E: 2C 7C QC 8C (I took a risk)"),
    "a farewell": TEXT + "Thanks for looking!",
    "got rid of": "Playing as South\nI got rid of 2H 6H 5S and received 7C JH KH\n" + TRICKS,
    "passed by me and to me": SEAT + "Passed by me: 2H 6H 5S\nPassed to me: 7C JH KH\n" + TRICKS,
    "passed from": SEAT + "Passed from North: 7C JH KH\nPassed to North: 2H 6H 5S\n" + TRICKS,
    "another's pass, which I play": SEAT + "North passed 7C JH KH\nI passed 2H 6H 5S\n" + TRICKS,
    "swapped": SEAT + "Swapped 2H 6H 5S for 7C JH KH (across)\n" + TRICKS,
    "names, and me": "Seat: Me\n" + PASS + led_by(FAMILY),
    "names, with no seat": PASS + led_by(FAMILY),
    "names in small letters": (PASS + led_by(FAMILY | {"W": "dad"})).lower(),
    "names in capitals": (PASS + led_by(FAMILY | {"W": "Dad"})).upper(),
    "my own name": "Seat: Ann\n" + PASS + led_by(FAMILY | {"S": "Ann"}),
    "my name and me": "I am Ann\n" + PASS + led_by(FAMILY | {"S": "Ann"}),
    "my name among the players": "Players: Gran, Tom, Ann (me), Kath\n"
    + PASS
    + led_by(FAMILY | {"S": "Ann"}),
    "a line for each player": "North: Gran\nEast: Tom\nSouth: me\nWest: Kath\n"
    + PASS
    + led_by(FAMILY),
    "initials": "Seat: K\n" + PASS + led_by({"N": "A", "E": "B", "S": "K", "W": "D"}),
    "numbered players": "Seat: P3\n" + PASS + led_by({"N": "P1", "E": "P2", "S": "P3", "W": "P4"}),
    "places round me": PASS + led_by(AROUND),
    "You among the seats": PASS + TRICKS.replace("S:", "You:"),
    "a seat and a name": "Seat: South (Ann)\n" + PASS + TRICKS.replace("N:", "Gran (N):"),
    "no leader at all": TOP + re.sub(r".: ", "", TRICKS),
    "all on one line": "I was South, passed 2H 6H 5S across and got 7C JH KH\n" + TRICKS,
    "labels on one line": "Seat: S, Direction: across, Passed: 2H 6H 5S, Received: 7C JH KH\n"
    + TRICKS,
    "a pass in words": SEAT
    + "I passed the two and six of hearts and the 5 of spades to North.\n"
    + "North gave me the 7 of clubs and the jack and king of hearts.\n"
    + TRICKS,
    "a pass with no direction": SEAT + "Gave 2H 6H 5S, got 7C JH KH\n" + TRICKS,
    "a pass to a name": "Passed 2H 6H 5S to Gran, who gave me 7C JH KH\n" + led_by(FAMILY),
    "cards before the verb": SEAT + "2H 6H 5S passed across\n7C JH KH received\n" + TRICKS,
    "a round's number": TEXT.replace("Direction: across", "Round 3: pass across"),
    "three cards": SEAT + "We passed three cards across\nGave: ♥62 ♠5\nGot: ♥KJ ♣7\n" + TRICKS,
    "a remark on the pass": TEXT.replace("5S\nRec", "5S (a poor choice)\nRec"),
    "two words for a label": SEAT
    + "Pass direction: across\nCards passed: 2H 6H 5S\nCards received: 7C JH KH\n"
    + TRICKS,
    "the hand after the pass": TOP + "Hand after the pass: K42.KJ3.Q972.J97\n" + TRICKS,
    "facts at the foot": TRICKS + TOP,
    "columns": TOP + in_columns("Trick,West,South,North,East", "WSNE"),
    "columns under #": TOP + in_columns("#,N,S,E,W", "NSEW"),
    "columns with no numbers": TOP + in_columns("S W N E", "SWNE", "{cards}", " "),
    "columns of names": PASS + in_columns("No.,Me,Kath,Gran,Tom", "SWNE"),
    "columns of initials": "Seat: C\n" + PASS + in_columns("Trick,A,B,C,D", "NESW"),
    "columns with me": PASS + in_columns("Trick,North,Me,East,West", "NSEW"),
    "a column more": TOP + in_columns("Trick,E,W,N,S,Mood", "EWNS", "{number},{cards},glum"),
    "a column more, with names": PASS
    + in_columns("Trick,Gran,Tom,Me,Kath,Mood", "NESW", "{number},{cards},glum"),
    "columns with two names": PASS
    + in_columns("N (Gran),S (me),E (Tom),W (Kath)", "NSEW", "{cards}"),
    "columns after a leader": TOP + in_columns("N,E,S,W", "NESW", "{leader}: {cards}"),
    "three for three": SEAT + "Passed 2H 6H 5S for 7C JH KH\n" + TRICKS,
    "was passed": SEAT + "I passed 2H 6H 5S and was passed 7C JH KH\n" + TRICKS,
    "a title among the facts": SEAT + "Friday night,,,\n" + PASS + TRICKS,
    "the number last": TOP + in_columns("N,E,S,W,Trick", "NESW", "{cards},{number}"),
    "the leader last": TOP + in_columns("N,E,S,W,Led by", "NESW", "{cards},{leader}"),
    "a Markdown table": TOP
    + in_columns("| # | N | E | S | W |\n|---|---|", "NESW", "| {number} | {cards} |", " | "),
    "columns in the order played": TOP
    + "Trick,Winner,Leader,Card 1,Card 2,Card 3,Card 4\n"
    + tricks_as(lambda t: ",".join([str(t.number), t.winning.seat, t.leader, *t.cards])),
    "columns by ordinals": TOP
    + "Trick;Leader;Lead;2nd;3rd;4th\n"
    + tricks_as(lambda t: ";".join([str(t.number), t.leader, *t.cards])),
    "ordinals": TOP + tricks_as(lambda t: f"{t.number}th trick: {' '.join(t.cards)}"),
    "suit letters apart": TOP + tricks_as(lambda t: " ".join("".join(t.cards))),
    "a sentence": first_trick("East led the 2♣, I played the 7, West won with the queen, North 8"),
    "one suit for all": first_trick("E: ♣ 2 7 Q 8"),
    "a starred winner": first_trick("E: 2C 7C QC* 8C"),
    "a one-word remark": first_trick("E: 2C 7C QC 8C (ouch)"),
    "a remark with a card": first_trick("E: 2C 7C QC 8C (I should have played the JC)"),
    "a remark with a label": first_trick("E: 2C 7C QC 8C - I got that 7 in the pass"),
    "the winning card": first_trick("E: 2C 7C QC 8C, West wins with QC"),
    "hearts counted": TEXT.replace("7H 5H", "7H 5H (4 hearts)"),
    "a running total": TEXT.replace("7H 5H", "7H 5H - S 8"),
    "remarks": TOP + "Date: Friday\n" + TRICKS + "(a good game)\nNotes: ask Gran",
}
NOT_READ = {
    "A Direction line is missing": SEAT + f"Dealt: {DEALT}\n" + TRICKS,
    "Write it on one line": TOP + "Hand:\n♠ K542\n♥ 632\n♦ Q972\n♣ J9\n" + TRICKS,
    "so it was not read": TOP
    + tricks_as(lambda t: f"{' '.join(t.cards)}\n-> {t.winning.seat} wins").replace(
        "5H\n-> S wins", "5H\n-> S wins (4 points)"
    ),
    "If this is a pass": SEAT + "To North: 2H 6H 5S\nFrom North: 7C JH KH\n" + TRICKS,
    "Name a player for every card": first_trick("E: 2C 7C (me) QC 8C"),
    "not read": TOP + tricks_as(lambda t: "".join(map(picture, t.cards))),
    "in the order played": TOP
    + "".join(tricks_as(lambda t: f"{t.number}. {' '.join(t.cards)}").splitlines(True)[::-1]),
    'Nothing says where "P1" sat': TOP + "Leader,P1,P2,P3,P4\n" + re.sub(":? ", ",", TRICKS),
    "other forms are not read": TOP
    + tricks_as(lambda t: "\n".join(f"{seat} plays {card}" for seat, card in t.plays)),
}
RESULTS = [
    f"Score: {POINTS}",
    f"Scores: {POINTS}",
    f"Totals: {POINTS}",
    POINTS,
    "Points: West 17, me 8, North 1",
    "Result: N-1 E-0 S-8 W-17",
    "Final score: N1 E0 S8 W17",
    "Score: 1 0 8 17",
    "Scores: Ann 1, Bob 0, Cy 8, Di 17",
    "Score:\nNorth: 1\nEast: 0\nSouth: 8\nWest: 17",
    "I took 8 points",
    "West got 17 (the queen), I got 8",
    "West took 17, I took 8 and North took 1",
    "8 for me, 17 for West, 1 for North",
]
TOTALS = "N 92 E 40 S 61 W 45"
WITH_TOTALS = [
    f"Totals: {TOTALS}\n{TEXT}",
    f"{TOTALS}\n{TEXT}",
    f"Going into the last round: {TOTALS}\n{TEXT}",
    f"Scores after round 5: {TOTALS}\n{TEXT}",
    f"Standings - me 61, West 45, North 92, East 40\n{TEXT}",
    f"Totals,N,92,E,40,S,61,W,45\n{TEXT}",
    f"Totals:\nN 92\nE 40\nS 61\nW 45\n{TEXT}",
    f"{TOP}N 92\nE 40\nS 61\nW 45\n{TRICKS}",
    f"{TEXT}Totals before: {TOTALS}",
    f"{TEXT}Totals after: N 93 E 40 S 69 W 62",
    f"Scores: {TOTALS}\n{TEXT}Scores: {POINTS}\nTotals: N 93 E 40 S 69 W 62",
    "Totals: Gran 92, Tom 40, Me 61, Kath 45\n" + PASS + led_by(FAMILY),
    TOP + in_columns("Trick,S,W,N,E\nTotals so far,61,45,92,40", "SWNE") + "Points,8,17,1,0",
]


@pytest.mark.parametrize("form", SAME_ROUND)
def test_a_round_reads_the_same_however_people_write_it(form):
    reading = read_round(SAME_ROUND[form])
    assert reading.seated == ROUND
    assert not [note for note in reading.notes if "not used" in note]


@pytest.mark.parametrize("advice", NOT_READ)
def test_a_rare_form_is_refused_with_what_to_write(advice):
    with pytest.raises(NotationError, match=advice):
        parse_hand(NOT_READ[advice])


@pytest.mark.parametrize("foot", RESULTS)
def test_the_rounds_own_points_under_the_tricks_are_its_result(foot):
    reading = read_round(TEXT + foot)
    assert reading.seated == ROUND
    assert "Line 18 is this round's result" in reading.notes[-1]


@pytest.mark.parametrize("text", WITH_TOTALS, ids=range(len(WITH_TOTALS)))
def test_totals_are_read_and_said(text):
    reading = read_round(text)
    assert reading.seated.hand.scores == (92, 40, 61, 45)
    assert re.search(r"Totals before the round: North.* 92, East", " ".join(reading.notes))


@pytest.mark.parametrize(
    "line",
    [
        "Scores now: N 92 E 40 S 61 W 45",
        "Score after last hand: N 92 E 40 S 61 W 45",
        "Totals (W/S/E/N): 45/61/40/92",
    ],
)
def test_totals_at_the_top_are_those_before_the_round(line):
    assert parse_hand(f"{line}\n{TEXT}").hand.scores == (92, 40, 61, 45)


def test_this_hand_at_the_top_is_the_result_and_now_at_the_foot_includes_it():
    assert parse_hand(f"This hand: {POINTS}\n{TEXT}") == ROUND
    assert parse_hand(f"{TEXT}Scores now: N 93 E 40 S 69 W 62").hand.scores == (92, 40, 61, 45)


def test_other_numbers_at_the_foot_are_said_to_be_taken_for_the_totals_before():
    assert "read as the totals before it" in read_round(f"{TEXT}Scores: {TOTALS}").notes[-1]


def test_names_over_columns_go_the_other_way_if_the_pass_shows_it():
    seated = next(
        s for s in map(played_round, range(200)) if (s.seat, s.hand.direction) == ("S", "left")
    )
    top = "".join(format_hand(seated).splitlines(keepends=True)[1:5])
    rows = (",".join(dict(trick.plays)[seat] for seat in "SENW") for trick in seated.hand.tricks)
    assert parse_hand(f"{top}Me,Tom,Gran,Kath\n" + "\n".join(rows)).hand.plays == seated.hand.plays


def test_the_seats_of_names_are_said():
    assert read_round(PASS + led_by(FAMILY)).notes[0] == (
        "Seats: you are South, with West (Kath) on your left, North (Gran) opposite "
        "and East (Tom) on your right."
    )
    assert "taken to go clockwise" in read_round(SAME_ROUND["columns of names"]).notes[1]


@pytest.mark.parametrize(
    "line",
    [
        "We played the ten of clubs rule",
        "# Scores: N=92 E=40",
        "Gran had the QS all along",
        "Tom was on 92",
        "Best so far: Ann 92, Bob 40, Cy 61, Di 45",
        "East passed 8C 6C 3D",
        f"South: {DEALT}",
        "Round 3, pass left",
        "Hand 2: no pass",
        "I was North",
        "Playing to 50",
    ],
)
def test_no_line_with_cards_scores_or_a_rule_is_dropped_without_a_word(line):
    reading = read_round(f"{line}\n{TEXT}")
    assert reading.seated == ROUND
    assert reading.notes[-1].startswith("Line 1 was not used")


def test_house_rules_apply_unless_a_line_gives_the_rules():
    house = Rules(moon="subtract")
    reading = read_round(TEXT, house_rules=house)
    assert reading.seated.hand.rules == house
    assert "your house rules apply (moon=subtract)" in reading.notes[-1]
    lines = {"Rules: usual": Rules(), "House rules: game to 50": Rules(target=50)}
    for line, rules in lines.items():
        assert read_round(f"{line}\n{TEXT}", house_rules=house).seated.hand.rules == rules


@pytest.mark.parametrize(
    "said",
    [
        "Passed: ?",
        "Direction: across\nPassed: ?\nReceived: ?",
        "Direction: across\nPassed: don't remember\nReceived: 7C JH KH",
        "Passed: 2H ? ?",
        "I can’t remember what I passed",
        "Pass: unknown",
        "Forgot the pass",
    ],
)
def test_a_forgotten_pass_is_left_out_and_is_never_called_no_pass(said):
    reading = read_round(f"{SEAT}{said}\n{TRICKS}")
    seated = reading.seated
    assert (seated.hand.plays, seated.hand.pass_forgotten) == (ROUND.hand.plays, True)
    assert reading.notes[1].startswith("Pass: not known")
    assert parse_hand(format_hand(seated)) == unpack(pack(seated)) == seated


ROWS = "".join(f"{s}: {' '.join(c for by, c in ROUND.hand.plays if by == s)}\n" for s in "NESW")
FAULTS = [
    (TEXT + "Running total: N 93 E 40 S 69 W 62", 18, "or Totals after: in front"),
    (TEXT + "Score: N 1 E 0 S 8 W 18", 18, "do not fit this round"),
    (TEXT + "Tricks: N 2 E 2 S 5 W 4", 18, "These numbers do not fit"),
    (TEXT.replace("E: 3S 2S TS 5S", "E: 3 2 10 5 -> W 0"), 9, 'that was led, "3", needs its suit'),
    (first_trick("E: 2C 7C QC 8C (North wins)"), 5, "West won trick 1 with the Q♣, but this says"),
    (first_trick("E: 2C 7C QC 8C, 2 points"), 5, "holds 0 points, not 2"),
    (first_trick("E 2C, W 7C, S QC, N 8C"), 5, "so the 7♣ is South's, not West's"),
    (first_trick("E: 2C 7C QX 8C"), 5, '"QX" is not a card'),
    (first_trick("E: 2C 7C QC 8C 9C"), 5, "this one has 5"),
    (TEXT.replace("8C\nW", "8C W"), 5, "this one has 8. Write one trick a line"),
    (PASS + led_by(FAMILY).replace("Me: 9C", "Kath: 9C"), 13, "not West (Kath)"),
    (PASS + led_by(FAMILY).replace("Kath: QH", "Cath: QH"), 15, '"Cath" here sits where Kath'),
    ("Direction: hold\n" + led_by(FAMILY | {"S": "Ann"}), 2, "Write Me for yourself"),
    (SEAT + TRICKS, 2, "If you do not remember the pass, write Passed: ?"),
    (TEXT.replace("Seat: S", "Seat: Soth"), 1, "Not a seat"),
    (TEXT.replace("across", "across, first to 50"), 2, '"50" is not a card'),
    (TEXT.replace("Received", "Mine"), 4, "If this is a pass, start it with"),
    (TEXT + "I was North", 18, "cannot be one player"),
    (TEXT.replace("6H 5S", "6H 5S to West"), 3, "left, but by line 2 it is across"),
    (TOP + f"Hand: {DEALT.replace('J 9', 'J 8')}\n" + TRICKS, 5, "North plays it on line 6"),
    (TOP + "Hand: KS 5S 4S\n" + TRICKS, 5, "A hand is 13 cards, and this is 3"),
    (TEXT + "Result: N 2 E 0 S 7 W 17", 18, "the points were North 1, East 0, South 8, West 17"),
    (TEXT + "Score: N 2 E 0 S 7 W 17", 18, "write Totals before:"),
    ("Totals: Ann 92, Bob 40\n" + TEXT, 1, 'Nothing says where "Ann" sat'),
    ("Totals: N=92 E=4O\n" + TEXT, 1, "is unclear"),
    ("Rules: spot hearts\n" + TEXT, 1, "is unclear"),
    (TEXT + "Trick 1\n" * 1000, 1001, "at most 1000 lines"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_what_does_not_fit_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(NotationError, match=re.escape(cause)) as caught:
        parse_hand(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "text",
    [
        f'[Event "Club"]\n[Deal "{format_deal(ROUND.hand.deal)}"]\n[Play "E"]\nC2 C7 CQ C8\n',
        json.dumps({"tricks": [trick.cards for trick in ROUND.hand.tricks]}, indent=1),
        json.dumps({"plays": ROUND.hand.plays}),
        '<?xml version="1.0"?>\n<trick>2C 7C QC 8C</trick>',
        "pn|a,b,c,d|pc|C2|pc|C7|pc|CQ|pc|C8|",
        format_deal(ROUND.hand.deal),
        TOP + ROWS,
        TOP + tricks_as(lambda trick: " ".join(trick.cards[:3])),
        "game 7\n0 12 25 38\n1 13 26 39\n",
    ],
    ids=range(9),
)
def test_a_form_that_is_not_read_is_told_so(text):
    with pytest.raises(NotationError, match="not read"):
        parse_hand(text)


def test_a_round_in_any_style_reads_back():
    for seed in range(250):
        seated = played_round(seed)
        assert seen(parse_hand(Writer(seated, seed).text())) == seen(seated), seed


def test_a_lost_or_mistyped_card_gives_the_same_play_or_a_refusal_with_a_line():
    rng, refusals = random.Random(0), 0
    for seed in range(250):
        seated = played_round(seed)
        text = Writer(seated, seed).text()
        word = rng.choice(list(re.finditer(r"[^\W_]+|[♣♦♥♠]", text)))
        slip = rng.choice(["", "X", "QS", "7", "W", "me", word[0] * 2, f"{word[0]} {word[0]}"])
        try:
            hand = parse_hand(text[: word.start()] + slip + text[word.end() :]).hand
        except NotationError as error:
            refusals += 1
            assert error.line or error.code == "missing_trick", seed
        else:
            cards = [card for _, card in hand.plays]
            assert cards == [card for _, card in seated.hand.plays], seed
    assert refusals > 100
