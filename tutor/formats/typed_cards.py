"""Cards as people type them: "qs", "10♥", "♠Q", "AKQ♦", "queen of spades"."""

import re
import unicodedata

from tutor.errors import BadInput, quoted
from tutor.game.cards import RANKS, Card
from tutor.game.deal import PBN_SUITS
from tutor.game.words import SUIT_NAMES

SUIT_MARKS = {"C": "♣♧", "D": "♦♢◆🔶🔷", "H": "♥♡❤💖💗", "S": "♠♤"}
RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
WORDS = (
    {"OF": "", "AND": "", "THE": ""}
    | dict(zip(RANK_WORDS.upper().split(), RANKS, strict=True))
    | {name.upper() + plural: suit for suit, name in SUIT_NAMES.items() for plural in ("", "S")}
)
LETTERS = str.maketrans({mark: suit for suit, marks in SUIT_MARKS.items() for mark in marks})
SEPARATORS = re.compile(r"[\s,;:.|/()\[\]\"'`*_+&>→‘’“”–—-]+")
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
RANK, SUIT = f"[{RANKS}]", "[CDHS]"
ONE_SUIT = re.compile(rf" ?({RANK}+ ?{SUIT}|{SUIT} ?{RANK}+)")
ONE_SUIT_SPACED = re.compile(rf" ?((?:{RANK} ?)+{SUIT}|{SUIT} ?{RANK}+(?: {RANK}+\b)*)")
DOTTED_HAND = re.compile(r"\.".join([f"({RANK}*)"] * 4))
CARD_LIKE = re.compile(rf"\b(?:{RANK} ?{SUIT}|{SUIT} ?{RANK})+\b")


def plain(text: str) -> str:
    """Without what cannot be seen: odd spaces, direction marks, the selector after an emoji."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", TERMINAL_COLOUR.sub("", text))
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Mn")
    )


def words_of(text: str) -> list[str]:
    return [word for word in SEPARATORS.split(text) if word]


def looks_like_cards(text: str) -> bool:
    """Whether most of the text is cards, which tells a mistyped trick from a title."""
    spelled = " ".join(filter(None, map(_spelled, words_of(text))))
    return 2 * sum(map(len, CARD_LIKE.findall(spelled))) > len(spelled.replace(" ", ""))


def read_cards(text: str) -> list[Card]:
    """In the order typed, repeats kept. Raises BadInput, naming the word that is not a card."""
    return _read(text, ONE_SUIT)


def read_holding(text: str) -> list[Card]:
    """As `read_cards`, and also whole suits: "♠ A K 3 ♥ Q 10 9" or "AK3.QT9.J87.6543"."""
    if dotted := DOTTED_HAND.fullmatch(_spelled(plain(text).strip())):
        suits = zip(PBN_SUITS, dotted.groups(), strict=True)
        return [rank + suit for suit, ranks in suits for rank in ranks]
    return _read(text, ONE_SUIT_SPACED)


def _spelled(word: str) -> str:
    return WORDS.get(word.upper(), word.upper().translate(LETTERS).replace("10", "T"))


def _read(text: str, one_suit: re.Pattern[str]) -> list[Card]:
    typed = [word for word in words_of(plain(text)) if _spelled(word)]
    spelled = " ".join(map(_spelled, typed))
    cards: list[Card] = []
    at = 0
    while found := one_suit.match(spelled, at):
        suit = re.findall(SUIT, found[1])[0]
        cards += [rank + suit for rank in re.findall(RANK, found[1])]
        at = found.end()
    if at < len(spelled):
        raise BadInput(
            "unknown_card",
            f"{quoted(typed[spelled.count(' ', 0, at + 1)])} is not a card. "
            "Write a rank and a suit, as in 2C, 10H or Q♠.",
        )
    return cards
