"""One round from a kitchen table, in parts that a test can write again in another way."""

from tutor.formats.hand_text import parse_hand

SEAT = "Seat: S\n"
PASS = "Direction: across\nPassed: 2H 6H 5S\nReceived: 7C JH KH\n"
TRICKS = """\
E: 2C 7C QC 8C
W: 6C TC 4C JC
S: KS JS 9S 6S
S: 2D 3D 4D KD
E: 3S 2S TS 5S
W: 5D 8D 6D QD
S: 9D JD AD TH
N: 6H 8H JH 4H
S: KH 9H 7H 5H
S: 9C TD AC 5C
N: 2H QS 3H AH
W: QH 8S KC 4S
W: 7S 3C AS 7D
"""
TEXT = SEAT + PASS + TRICKS
ROUND = parse_hand(TEXT)
DEALT = "♠ K 5 4 2 ♥ 6 3 2 ♦ Q 9 7 2 ♣ J 9"
POINTS = "N 1 E 0 S 8 W 17"
FAMILY = {"N": "Gran", "E": "Tom", "S": "Me", "W": "Kath"}


def tricks_as(write):
    """`write` gets each Trick."""
    return "".join(write(trick) + "\n" for trick in ROUND.hand.tricks)


def led_by(names):
    return tricks_as(lambda trick: f"{names[trick.leader]}: {' '.join(trick.cards)}")


def in_columns(heading, seats, row="{number},{cards}", joint=","):
    def write(trick):
        cards = joint.join(dict(trick.plays)[seat] for seat in seats)
        return row.format(number=trick.number, cards=cards, leader=trick.leader)

    return f"{heading}\n{tricks_as(write)}"
