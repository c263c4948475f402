"""The one way in which a typed line becomes tokens: cards, ranks, suits, numbers and words."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.formats.vocabulary import PEOPLE, RESPELLINGS, SUIT_MARKS, VERBS, WORDS, TokenKind
from tutor.game.cards import RANKS

MARKS = "".join(SUIT_MARKS.values())
LETTERS = str.maketrans({mark: suit for suit, marks in SUIT_MARKS.items() for mark in marks})
RANK, SUIT = f"[{RANKS}]", "[CDHS]"
SUIT_RUN = re.compile(f"{RANK}+{SUIT}|{SUIT}{RANK}+")
PIECE = re.compile(f"{SUIT_RUN.pattern}|{RANK}+|{SUIT}")
APOSTROPHE = r"(?<=[a-z])['’](?=(?:s|m|t|re)\b)|(?<=\bo)['’](?=[a-z])"
WORD = re.compile(rf"(?:[^\W_]|[{MARKS}]|{APOSTROPHE})+|\?+", re.IGNORECASE)
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
SCORES_RUN_TOGETHER = re.compile(r"score|total|\b[new]\d+\b", re.IGNORECASE)


@dataclass(eq=False)
class Token:
    """`word` is as typed. `gap` and `after` are the punctuation on either side of it."""

    kind: TokenKind
    value: str
    word: str
    gap: str = ""
    after: str = ""

    @property
    def number(self) -> int | None:
        return int(self.word) if self.word.isdecimal() and len(self.word) < 10 else None

    @property
    def player(self) -> str | None:
        """Whom this means where only a player can stand, for there "K" is an initial."""
        if self.kind in PEOPLE or self.word in ("S", "s"):
            return self.value
        return self.word.lower() if len(self.word) == 1 and self.word.isalpha() else None


def plain(text: str) -> str:
    """Without what cannot be seen: odd spaces, direction marks, the selector after an emoji."""
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", TERMINAL_COLOUR.sub("", text))
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Mn")
    )


def tokens_of(text: str) -> list[Token]:
    """Fillers such as "the" are left out, and their punctuation is kept."""
    text = plain(text)
    if SCORES_RUN_TOGETHER.search(text):
        text = re.sub(r"\b([Ss])(?=\d+\b)", r"\1 ", text)  # Anywhere else, "S3" is a card.
    for pattern, respelled in RESPELLINGS.items():
        text = re.sub(pattern, respelled, text, flags=re.IGNORECASE)
    tokens: list[Token] = []
    gap, *afters = WORD.split(text)
    for word, after in zip(WORD.findall(text), afters, strict=True):
        for kind, value in _meanings(word):
            if kind is TokenKind.NAME and gap in (" ", "-") and _is_surname(word, tokens):
                first = tokens.pop()
                value, word, gap = f"{first.value} {value}", first.word + gap + word, first.gap
            if kind is not TokenKind.FILLER:
                tokens.append(Token(kind, value, word, gap))
                gap = ""
        gap += after
        if tokens:
            tokens[-1].after = gap
    _settle_by_context(tokens)
    return tokens


def of_kind(tokens: Iterable[Token], *kinds: TokenKind) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def card_count(tokens: Iterable[Token]) -> int:
    """Of the cards that show their suit: "2C" and "2 of clubs", but not "2"."""
    return len(of_kind(tokens, TokenKind.CARD, TokenKind.SUIT))


def figures_in(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.number is not None]


def players_in(tokens: Iterable[Token]) -> list[str]:
    return [token.player for token in tokens if token.player]


def spelled(word: str) -> str:
    """With the letters that a Card uses: "10♥" is "TH"."""
    return word.upper().translate(LETTERS).replace("10", "T")


def _meanings(word: str) -> Iterator[tuple[TokenKind, str]]:
    lower = re.sub(r"['’](s|m|re)$", "", word.lower()).replace("’", "'")
    letters = spelled(word)
    pieces = PIECE.findall(letters)
    # "Kath" and "Dad" are made of ranks and suits too.
    is_capitalised = word.istitle() and len(word) > 2
    is_jumble = len(pieces) > 1 and not all(map(SUIT_RUN.fullmatch, pieces))
    is_word = (word.isalpha() and (is_capitalised or is_jumble)) or re.fullmatch(r"\d+th", word)
    if lower in WORDS and word != "AT":
        yield WORDS[lower]
    elif "".join(pieces) != letters or is_word:
        yield (TokenKind.NUMBER if word.isdecimal() else TokenKind.NAME), lower
    else:
        for piece in pieces:
            ranks, suit = re.sub(SUIT, "", piece), re.sub(RANK, "", piece)
            if ranks and suit:
                yield from ((TokenKind.CARD, rank + suit) for rank in ranks)
            else:
                yield (TokenKind.RANKS if ranks else TokenKind.SUIT), piece


def _is_surname(word: str, before: list[Token]) -> bool:
    if not of_kind(before[-1:], TokenKind.NAME):
        return False
    return all(name.istitle() and name[-1].isalpha() for name in (before[-1].word, word))


def _settle_by_context(tokens: list[Token]) -> None:
    """Two things need their line: an S (South or spades), and a name such as "Jack" or "K:"."""
    suits = of_kind(tokens, TokenKind.SUIT)
    for at, token in enumerate(tokens):
        before, following = tokens[at - 1 : at], tokens[at + 1 : at + 2]
        if token.word in ("S", "s"):
            if _is_spades(tokens, at, suits):
                token.kind = TokenKind.SUIT
        elif _is_name(token, before, following):
            token.kind, token.value = TokenKind.NAME, token.word.lower()


def _is_name(token: Token, before: list[Token], following: list[Token]) -> bool:
    if token.word == "Jack":
        has_suit_before = token.gap.isspace() and of_kind(before, TokenKind.SUIT)
        has_suit_after = token.after.isspace() and of_kind(following, TokenKind.SUIT)
        return not (has_suit_before or has_suit_after)
    if token.word == "a" and of_kind(following, TokenKind.NAME):
        return True
    is_initial = token.player and token.kind not in PEOPLE
    return bool(is_initial and ":" in token.after and of_kind(following, TokenKind.CARD))


def _is_spades(tokens: list[Token], at: int, other_suits: list[Token]) -> bool:
    before, following = tokens[at - 1 : at], tokens[at + 1 : at + 2]
    if of_kind(following, *VERBS) or any(len(suit.word.encode()) > 1 for suit in other_suits):
        return False  # The suits of this line are symbols or words.
    others = [token for token in of_kind(tokens, TokenKind.PLAYER) if token.value != "S"]
    if len(others) > 2 and not other_suits:
        return False
    if cards := of_kind(tokens, TokenKind.CARD):
        # Among cards such as "2C", only as in "2C 5 S 9C".
        closes_rank = of_kind(before, TokenKind.RANKS) and tokens[at].gap == " "
        return bool(closes_rank and at > 1 and len(cards) < 4)
    return len(other_suits) > 2 or bool(of_kind(before + following, TokenKind.RANKS))
