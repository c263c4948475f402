"""Rounds for the analysis board, whose answers can be worked out by hand."""

from tutor.advisor.playout import play_out
from tutor.formats.hand_text import parse_hand
from tutor.game.cards import in_order
from tutor.game.hand import Hand
from tutor.game.seated import SeatedHand

# North runs winners and shoots, but South ducks the Q♥ on trick 11 with the K♥ in hand.
_MOON = """Seat: S
No pass
W: 2C AC 3C 4C
N: KC 5C 6C 7C
N: QC 8C 9C TC
N: JC 2D 3D 4D
N: AD 5D 6D 7D
N: KD 8D 9D TD
N: AS 2S 3S 4S
N: KS 5S 6S 7S
N: QS 8S 9S TS
N: AH 2H 3H 4H
N: {led} 5H 6H 7H
N: QD JD TH 9H
N: JS 8H {kept} JH
"""
MISSED_MOON = parse_hand(_MOON.format(led="QH", kept="KH"))
# The same, but every card of North's is a winner.
SURE_MOON = parse_hand(_MOON.format(led="KH", kept="QH"))


def taken_queen():
    """East plays the queen on trick 2, and South covers her with the ace though holding the 2♠."""
    deal = (
        "AC 5C 6C 5S 6S 7S 2D 3D 4D 2H 3H AH 9H",
        "3C 7C 8C QS 8S 9S 5D 6D 7D 4H 5H KH TH",
        "4C 9C TC AS 2S 4S 8D 9D TD JD 6H 7H 8H",
        "2C JC QC KC 3S TS JS KS QD KD AD JH QH",
    )
    hand = Hand(tuple(in_order(cards.split()) for cards in deal), "hold")
    for card in ["2C", "AC", "8C", "TC", "5S", "QS", "AS", "KS"]:
        hand = hand.after(hand.turn, [card])
    return SeatedHand(play_out(hand), "S")
