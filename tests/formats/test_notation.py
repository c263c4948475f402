import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.positions import lopsided_deal, states
from tutor.errors import BadInput
from tutor.formats.hand_text import format_hand, parse_hand
from tutor.formats.lines import NotationError, decode
from tutor.formats.typed_cards import read_holding
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.levels import TABLES, Terms
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEAT_NAMES, SEATS
from tutor.game.words import SUIT_SYMBOLS
from tutor.validation import choices_of

CLEAN = Path(__file__).with_name("hand.txt").read_text()
LINES = CLEAN.splitlines()
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


@st.composite
def finished_hands(draw):
    choices = {
        key: st.sampled_from(values)
        for key in Rules().to_json()
        if (values := choices_of(Rules, key))
    }
    rules = draw(st.builds(Rules, target=st.integers(25, 500), **choices))
    scores = draw(st.tuples(*[st.integers(-200, 600)] * 4))
    deal = draw(st.sampled_from([random_deal, lopsided_deal]))
    *_, hand = states(draw(st.integers(0, 10**6)), rules=rules, scores=scores, deal=deal)
    return SeatedHand(
        hand,
        draw(st.sampled_from(SEATS)),
        Terms(draw(st.booleans()), draw(st.sampled_from(list(TABLES)))),
    )


def seen(seated):
    return [(hand.view(seated.seat), move) for hand, move in seated.hand.decisions(seated.seat)]


@seeded
@given(finished_hands())
def test_a_written_hand_reads_back_with_every_view_and_move(seated):
    read = parse_hand(format_hand(seated))
    assert seen(read) == seen(seated)
    assert format_hand(read) == format_hand(seated)
    replayed = Hand(read.hand.deal, read.hand.direction, read.hand.rules, read.hand.scores)
    for seat, cards in zip(SEATS, read.hand.passes, strict=True):
        replayed = replayed.after(seat, cards) if cards else replayed
    for seat, card in read.hand.plays:
        replayed = replayed.after(seat, [card])
    assert replayed == read.hand


def cards_as(write):
    return re.sub(r"\b([2-9TJQKA])([CDHS])\b", lambda card: write(*card.groups()), CLEAN)


def tricks_as(write):
    tricks = (write(at, line[0], line[3:]) for at, line in enumerate(LINES[4:], 1))
    return "\n".join([*LINES[:4], *tricks])


def ten(rank):
    return rank.replace("T", "10")


EMOJI = {"C": "♣️", "D": "♦️", "H": "❤️", "S": "♠️"}
TYPED = {
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "tens": cards_as(lambda rank, suit: ten(rank) + suit),
    "symbols": cards_as(lambda rank, suit: ten(rank) + SUIT_SYMBOLS[suit]),
    "symbols first": cards_as(lambda rank, suit: SUIT_SYMBOLS[suit] + ten(rank)),
    "letters first": cards_as(lambda rank, suit: suit + ten(rank)),
    "emoji": cards_as(lambda rank, suit: ten(rank) + EMOJI[suit]),
    "emoji first, spaced": cards_as(lambda rank, suit: f"{EMOJI[suit]} {ten(rank)}"),
    "either side": cards_as(lambda rank, suit: suit + rank if rank < "7" else rank + suit),
    "words": CLEAN.replace("QS", "queen of spades").replace("TH", "10 of Hearts"),
    "commas": CLEAN.replace(" ", ", "),
    "semicolons": CLEAN.replace(" ", ";"),
    "tabs": CLEAN.replace(" ", "\t"),
    "odd spaces": CLEAN.replace(" ", " \u00a0 ").replace(":", " :").replace("\n", "  \n\u200b  "),
    "no colons": CLEAN.replace(":", ""),
    "a spreadsheet": "".join(f'"{line}",,\n' for line in LINES)
    .replace(":", "")
    .replace(" ", '","'),
    "run together": tricks_as(lambda _, seat, cards: f"{seat}:{cards.replace(' ', '')}"),
    "seat names": re.sub(r"\b[NESW]\b", lambda seat: SEAT_NAMES[seat[0]], CLEAN),
    "1.": tricks_as(lambda at, seat, cards: f"{at}. {seat}: {cards}"),
    "1)": tricks_as(lambda at, seat, cards: f"{at}){seat} {cards}"),
    "#1": tricks_as(lambda at, seat, cards: f"#{at} {seat}: {cards}"),
    "Trick 1:": tricks_as(lambda at, seat, cards: f"Trick {at}: {SEAT_NAMES[seat]}: {cards}"),
    "headings": tricks_as(lambda at, seat, cards: f"Trick {at}\n- {seat} led {cards}"),
    "one leader": tricks_as(lambda at, seat, cards: cards if at > 1 else f"{seat}: {cards}"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "from a terminal": CLEAN.replace("QS", "\x1b[1;31mQS\x1b[0m") + "\0\x1a",
    "a slip in a label": CLEAN.replace("Received", "Recieved"),
    "notes": f"```\n{CLEAN.replace('5S', '5S  # ouch')}```",
}
TITLES = [
    "Friday at Gran's",
    "Hearts: round 3",
    "West wins again",
    "South: my worst hand",
    "Seat of the pants",
    "Scores",
    "2024-03-01",
    "1st hand",
    "The Q♠ hand",
    "Q♠ again!",
    "S hand 2",
    "The Queen of Spades",
    "South Q♠",
]
TYPED["a long title"] = "What a night! " * 4000 + "\n" + CLEAN
TYPED |= {title: f"{title}\n=====\n\n{CLEAN}" for title in TITLES}


@pytest.mark.parametrize("form", TYPED)
def test_a_hand_reads_the_same_however_it_is_typed(form):
    assert parse_hand(TYPED[form]) == parse_hand(CLEAN)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_hand_reads_the_same_however_it_is_saved(encoding):
    assert parse_hand(decode(TYPED["emoji"].encode(encoding))) == parse_hand(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "title", ["", "♥♥♥ Hearts ♥♥♥", "♠♥♦♣", "红心大战", "\x1b[1mQS\x1b[0m" * 30]
)
def test_unicode_is_never_taken_for_another_encoding(title, encoding):
    assert decode(f"{title}\n{CLEAN}".encode(encoding)) == f"{title}\n{CLEAN}"


def test_a_title_in_a_windows_code_page_does_no_harm():
    assert parse_hand(decode(f"Café – 3\n{CLEAN}".encode("cp1252"))) == parse_hand(CLEAN)


def test_rules_and_scores_are_read_loosely():
    hand = parse_hand(CLEAN + "RULES: Moon = Subtract, target=50\nscore: north 12; W=−26").hand
    assert (hand.rules, hand.scores) == (Rules(moon="subtract", target=50), (12, 0, 0, -26))


def without(line):
    return "\n".join(LINES[: line - 1] + LINES[line:])


def swapped(one, other):
    return CLEAN.replace(one, "??").replace(other, one).replace("??", other)


FAULTS = [
    (CLEAN.replace("7D", "8D"), 16, "8♦ is given twice, here and on line 7. The 7♦ is never"),
    (without(6), 6, "A trick is missing before this line"),
    (without(5), 5, "A trick is missing before this line"),
    (without(17), 16, "The 2♦, 6♥, 9♠ and A♠ are never played"),
    (CLEAN.replace("W: 3D", "E: 3D"), 13, "West leads this one, not East"),
    (swapped("8D", "3S"), 7, "3♠ does not follow suit: East still holds the 8♦"),
    (CLEAN.replace(" 4S", ""), 6, "this one has 3"),
    (CLEAN.replace("4S", "4X"), 6, '"4X" is not a card'),
    (CLEAN.replace("8S", "8"), 6, '"8", needs its suit'),
    (CLEAN.replace("2C 5C", "5C 2C"), 5, "starts with the 2♣"),
    (CLEAN.replace("Seat: S", "Seat: Q"), 1, "Not a seat"),
    (without(1), 4, "A Seat line is missing"),
    (without(3), 2, "the Passed line is missing"),
    (CLEAN.replace("left", "right"), 3, "to East, but West plays it on line 13"),
    (CLEAN.replace("left", "hold"), 3, "A hold hand has no Passed line"),
    (CLEAN.replace("9C QD 4H", "9C QD"), 4, "three cards, not 2"),
    (CLEAN + "Rules: moon=halve", 18, "The rule moon must be"),
    (CLEAN + "Scores: 12 40 3 23", 18, "Write N=12"),
    (CLEAN + "Scores: N=1.5", 18, "is unclear"),
    (CLEAN + "Scores: N=1 North=2", 18, "is given twice"),
    (CLEAN + "and then we had 2 teas, not 1", 18, "is not a trick"),
    (CLEAN + CLEAN, 18, "one hand at a time"),
    (CLEAN + "2C " * 400, 18, "at most 1000 characters"),
    ("", None, "There are no tricks"),
    (CLEAN + " " * 65536, None, "over 64 KB"),
]


@pytest.mark.parametrize(("text", "line", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_given_with_its_line_and_cause(text, line, cause):
    with pytest.raises(NotationError, match=re.escape(cause)) as caught:
        parse_hand(text)
    assert caught.value.line == line
    assert caught.value.message.startswith(f"Line {line}: ") == (line is not None)


@seeded
@given(finished_hands(), st.integers(1, 12), st.integers(1, 3))
def test_a_wrong_leader_is_blamed_on_its_own_line(seated, trick, steps):
    lines = format_hand(seated).splitlines()
    at = len(lines) - 13 + trick
    lines[at] = SEATS[(SEATS.index(lines[at][0]) + steps) % 4] + lines[at][1:]
    with pytest.raises(NotationError) as caught:
        parse_hand("\n".join(lines))
    assert (caught.value.code, caught.value.line) == ("wrong_leader", at + 1)


def test_a_document_is_refused_as_not_text():
    with pytest.raises(NotationError, match="not plain text"):
        decode(b"PK\x03\x04" + CLEAN.encode())


def hand_or_own_error(data):
    try:
        seated = parse_hand(decode(data))
    except NotationError as error:
        assert error.message.encode()
    else:
        assert parse_hand(format_hand(seated)) == seated


@settings(seeded, max_examples=150)
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_give_a_hand_or_the_parsers_own_error(data):
    hand_or_own_error(data)


def test_any_damage_gives_a_hand_or_the_parsers_own_error():
    rng = random.Random(0)
    pieces = re.findall(r"\w+|\W", CLEAN + "Rules: target=50 tie=share\nScores: N=-12 E=4\n")
    noise = [*pieces, "", "²", "٣", "ß", "ſ", "İ", "\0", "9" * 5000, "#", "Advice: ", "♠", "10"]
    for _ in range(1000):
        damaged = list(pieces)
        for _ in range(rng.randint(1, 3)):
            one, other = rng.sample(range(len(pieces)), 2)
            if rng.random() < 0.5:
                damaged[one] = rng.choice(noise)
            else:
                damaged[one], damaged[other] = damaged[other], damaged[one]
        hand_or_own_error("".join(damaged).encode())


@pytest.mark.parametrize(
    "text", ["as ks 10h 2c", "♠AK ♥10 ♣2", "♠ A K ♥ 10 ♣ 2", "A K ♠, 10 ♥, 2 ♣", "AK.10..2"]
)
def test_a_holding_may_be_typed_suit_by_suit(text):
    assert read_holding(text) == ["AS", "KS", "TH", "2C"]


def test_a_holding_with_a_stray_word_names_it():
    with pytest.raises(BadInput, match='"1H" is not a card'):
        read_holding("AS 1H")
