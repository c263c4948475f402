"""The words that the reader knows. Any other word may be a player's name."""

from enum import Enum, auto

from tutor.game.cards import RANKS
from tutor.game.seats import HOLD, SEAT_NAMES
from tutor.game.words import SUIT_NAMES


class TokenKind(Enum):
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


PEOPLE = (TokenKind.PLAYER, TokenKind.NAME)
VERBS = (TokenKind.LEADS, TokenKind.WINS)
COUNTS = (TokenKind.TRICK, TokenKind.POINTS)
CARD_PARTS = (TokenKind.CARD, TokenKind.RANKS, TokenKind.SUIT)

ME = "me"
AROUND_ME = (ME, "left", "across", "right")
"""Clockwise, so that a place's index is the number of steps to it."""

SUIT_MARKS = {"C": "♣♧", "D": "♦♢◆🔶🔷", "H": "♥♡❤💖💗", "S": "♠♤"}
RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
MEANINGS = {
    (TokenKind.PLAYER, ME): "me i you my myself your",
    (TokenKind.PLAYER, "left"): "left lho",
    (TokenKind.PLAYER, "across"): "across opposite",
    (TokenKind.PLAYER, "right"): "right rho",
    **{(TokenKind.PLAYER, seat): f"{seat} {name}" for seat, name in SEAT_NAMES.items()},
    **{(TokenKind.SUIT, suit): f"{name} {name}s" for suit, name in SUIT_NAMES.items()},
    **{(TokenKind.RANKS, rank): word for rank, word in zip(RANKS, RANK_WORDS.split(), strict=True)},
    (TokenKind.SEAT, "Seat"): "seat sat sit sitting seated position",
    (TokenKind.PLAYERS, "Players"): "players seating names order clockwise",
    (TokenKind.PASS, "Direction"): "direction",
    (
        TokenKind.PASS,
        "Passed",
    ): "passed pass passes passing gave give sent swapped exchanged traded",
    (TokenKind.PASS, HOLD): "hold keep keeper",
    (TokenKind.GOT, "Received"): "received receive receives receiving recd got given picked",
    (TokenKind.HAND, "Hand"): "hand dealt deal holding",
    (TokenKind.RULES, "Rules"): "rules rule",
    (TokenKind.ADVICE, "Advice"): "advice",
    (TokenKind.SCORES, "Scores"): "scores score",
    (TokenKind.SCORES, "Totals"): "totals total standings",
    (TokenKind.SCORES, "Result"): "result results scored",
    (TokenKind.POINTS, ""): "points point pts pt",
    (TokenKind.BEFORE, ""): "before previous start starting far going",
    (TokenKind.AFTER, ""): "after final new now end ending",
    (TokenKind.TRICK, ""): "trick tricks round rounds number",
    (TokenKind.LEADS, ""): "leads lead led leader opens opened starts started",
    (TokenKind.WINS, ""): "wins win won winner takes take took taken taker",
    (TokenKind.TO, ""): "to",
    (TokenKind.FROM, ""): "from",
    (TokenKind.NONE, ""): "no none nothing void nobody",
    (
        TokenKind.FORGOT,
        "",
    ): "? remember recall forgot forgotten forget unknown know known sure",
    (TokenKind.REMARK, ""): "note notes comment comments date time place event title",
    (TokenKind.FILLER, ""): (
        "the of and then with by it that this was were am are is we on in at for has had have "
        "play plays played playing follows followed discards discarded threw back away up so "
        "card cards house player there what which but do did not don't can't cannot didn't"
    ),
}
RESPELLINGS = {
    r"^\[[^\]]*\d:\d\d[^\]]*\] [^:]+:": "",  # a chat's time and sender
    r"\b(?:was|were) (?:passed|sent)\b|^passed(?= from\b)|^passed to me\b": "got",
    r"\bgot rid of\b|^passed by me\b": "passed",
    r"\bdid(?:n['’]t| not) pass\b": "no pass",
    r"\bplaying as(?= [a-z]+\W*$)": "seat",
    r"^this (?:hand|round)(?=:(?:\D+\d+){4}\W*$)": "result",
    r"(?<=\b(?:last|this)) hand\b": " round",
    r"\b(?:three|3|thirteen|13) cards\b": "cards",
    r"^hand(?= \d+:)": "round",
    r"^((?:trick|t)?\W*\d\d?)(?=[nesw]:)": r"\1 ",
    r"\b(trick|card|north|east|south|west|[new])(?=\d)": r"\1 ",
    r"\b(player|bot|cpu|computer) (?=\d\b)": r"\1",
    r"\bminus (?=\d)": "−",
    r"\?+": "?",
}
"""Patterns, and the plainer words that each stands for."""
WORDS = {word.lower(): meaning for meaning, words in MEANINGS.items() for word in words.split()}
