"""The words that the reader knows. Any other word may be a player's name."""

from enum import Enum, auto

from tutor.game.cards import RANKS
from tutor.game.seats import HOLD, SEAT_NAMES
from tutor.game.words import SUIT_NAMES


class Kind(Enum):
    CARD = auto()
    RANKS = auto()
    SUIT = auto()
    NUMBER = auto()
    PLAYER = auto()
    NAME = auto()
    SEAT = auto()
    PLAYERS = auto()
    PASS = auto()
    GOT = auto()
    HAND = auto()
    RULES = auto()
    ADVICE = auto()
    SCORES = auto()
    POINTS = auto()
    BEFORE = auto()
    AFTER = auto()
    TRICK = auto()
    LEADS = auto()
    WINS = auto()
    TO = auto()
    FROM = auto()
    NONE = auto()
    FORGOT = auto()
    REMARK = auto()
    FILLER = auto()


PEOPLE = (Kind.PLAYER, Kind.NAME)
VERBS = (Kind.LEADS, Kind.WINS)
CARD_PARTS = (Kind.CARD, Kind.RANKS, Kind.SUIT)

ME = "me"
AROUND_ME = (ME, "left", "across", "right")
"""Clockwise, so that a place's index is the number of steps to it."""

SUIT_MARKS = {"C": "♣♧", "D": "♦♢◆🔶🔷", "H": "♥♡❤💖💗", "S": "♠♤"}
RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
MEANINGS = {
    (Kind.PLAYER, ME): "me i you my myself your",
    (Kind.PLAYER, "left"): "left lho",
    (Kind.PLAYER, "across"): "across opposite",
    (Kind.PLAYER, "right"): "right rho",
    **{(Kind.PLAYER, seat): f"{seat} {name}" for seat, name in SEAT_NAMES.items()},
    **{(Kind.SUIT, suit): f"{name} {name}s" for suit, name in SUIT_NAMES.items()},
    **{(Kind.RANKS, rank): word for rank, word in zip(RANKS, RANK_WORDS.split(), strict=True)},
    (Kind.SEAT, "Seat"): "seat sat sit sitting seated position",
    (Kind.PLAYERS, "Players"): "players seating names order clockwise",
    (Kind.PASS, "Direction"): "direction",
    (Kind.PASS, "Passed"): "passed pass passes passing gave give sent outgoing",
    (Kind.PASS, HOLD): "hold keep keeper",
    (
        Kind.GOT,
        "Received",
    ): "received receive receives receiving recd rcvd got given picked incoming",
    (Kind.HAND, "Hand"): "hand dealt deal holding",
    (Kind.RULES, "Rules"): "rules rule",
    (Kind.ADVICE, "Advice"): "advice",
    (Kind.SCORES, "Scores"): "scores score",
    (Kind.SCORES, "Totals"): "totals total standings",
    (Kind.SCORES, "Result"): "result results scored",
    (Kind.POINTS, ""): "points point pts pt",
    (Kind.BEFORE, ""): "before previous start starting far going",
    (Kind.AFTER, ""): "after final new now end ending",
    (Kind.TRICK, ""): "trick tricks round rounds number",
    (Kind.LEADS, ""): "leads lead led leader opens opened starts started",
    (Kind.WINS, ""): "wins win won winner takes take took taken taker",
    (Kind.TO, ""): "to",
    (Kind.FROM, ""): "from",
    (Kind.NONE, ""): "no none nothing void nobody",
    (Kind.FORGOT, ""): "? remember recall forgot forgotten forget unknown know known sure idea",
    (Kind.REMARK, ""): "note notes comment comments date time place event title",
    (Kind.FILLER, ""): (
        "the of and then with by it that this was were am are is we on in at for has had have "
        "play plays played playing follows followed discards discarded threw back away up so "
        "card cards house player there what which but do did not don't can't cannot didn't"
    ),
}
PHRASES = {
    r"\b(?:was|were) (?:passed|sent)\b|\bin(?= ?:)|^(?=from \w+:)": "got ",
    r"\bout(?= ?:)|^(?=to \w+:)": "passed ",
    r"^(?:i )?(?:playing|played) as(?= [a-z]+\W*$)|^player(?= ?:)": "seat",
    r"^hand(?= \d+:)": "round",
    r"\b(?:three|3|thirteen|13) cards\b": "cards",
}
"""Patterns, and the known word that each stands for."""
WORDS = {word.lower(): meaning for meaning, words in MEANINGS.items() for word in words.split()}
