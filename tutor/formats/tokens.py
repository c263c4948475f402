"""The one way in which a typed line becomes tokens: cards, ranks, suits, numbers and words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tutor.formats.vocabulary import PEOPLE, PHRASES, SUIT_MARKS, VERBS, WORDS, Kind
from tutor.game.cards import RANKS

MARKS = "".join(SUIT_MARKS.values())
LETTERS = str.maketrans({mark: suit for suit, marks in SUIT_MARKS.items() for mark in marks})
RANK, SUIT = f"[{RANKS}]", "[CDHS]"
SUIT_RUN = re.compile(f"{RANK}+{SUIT}|{SUIT}{RANK}+")
PIECE = re.compile(f"{SUIT_RUN.pattern}|{RANK}+|{SUIT}")
WORD = re.compile(rf"(?:[^\W_]|[{MARKS}]|(?<=[a-z])['’](?=(?:s|m|t|re)\b))+|\?+", re.IGNORECASE)
TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
CARD_PICTURE = re.compile("[🂡-🂮🂱-🂾🃁-🃎🃑-🃞]")
# "S3" is a card, except among scores.
SCORES_RUN_TOGETHER = re.compile(r"score|total|\b[new]\d+\b", re.IGNORECASE)
RESPELLINGS = {
    r"\b(trick|card|north|east|south|west|[new])(?=\d)": r"\1 ",
    r"^((?:trick|t)?\W*\d{1,2})(?=[nesw]:)": r"\1 ",
    r"^(\d+)th(?=\W+(?:trick|north|east|south|west|[nesw])\b)": r"\1th",
    r"\b(player|bot|cpu|computer) (?=\d\b)": r"\1",
}


@dataclass(frozen=True)
class Token:
    """`word` is as typed. `gap` and `after` are the punctuation on either side of it."""

    kind: Kind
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
    text = CARD_PICTURE.sub(lambda card: unicodedata.name(card[0])[12:] + " ", text)
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", TERMINAL_COLOUR.sub("", text))
        if letter.isspace() or unicodedata.category(letter) not in ("Cc", "Cf", "Mn")
    )


def tokens_of(text: str) -> list[Token]:
    """Fillers such as "the" are left out, and their punctuation is kept."""
    text = plain(text)
    for pattern, respelled in (PHRASES | RESPELLINGS).items():
        text = re.sub(pattern, respelled, text, flags=re.IGNORECASE)
    if SCORES_RUN_TOGETHER.search(text):
        text = re.sub(r"\b([Ss])(?=\d+\b)", r"\1 ", text)
    tokens: list[Token] = []
    gap, *afters = WORD.split(text)
    for word, after in zip(WORD.findall(text), afters, strict=True):
        for kind, value in _meanings(word):
            if kind is Kind.NAME and gap in (" ", "-") and _is_surname(word, tokens):
                first = tokens.pop()
                value, word, gap = f"{first.value} {value}", first.word + gap + word, first.gap
            if kind is not Kind.FILLER:
                tokens.append(Token(kind, value, word, gap))
                gap = ""
        gap += after
    gaps = [*(token.gap for token in tokens), gap][1:]
    tokens = [replace(token, after=after) for token, after in zip(tokens, gaps, strict=True)]
    kinds = Counter(token.kind for token in tokens)
    has_symbols = any(suit.word.upper() != suit.value for suit in of_kind(tokens, Kind.SUIT))
    return [_in_context(tokens, at, kinds, has_symbols) for at in range(len(tokens))]


def of_kind(tokens: Iterable[Token], *kinds: Kind) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def card_count(tokens: Iterable[Token]) -> int:
    """Of the cards that show their suit: "2C" and "2 of clubs", but not "2"."""
    return len(of_kind(tokens, Kind.CARD, Kind.SUIT))


def figures_in(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.number is not None]


def players_in(tokens: Iterable[Token]) -> list[str]:
    return [token.player for token in tokens if token.player]


def spelled(word: str) -> str:
    """With the letters that a Card uses: "10♥" is "TH"."""
    return word.upper().translate(LETTERS).replace("10", "T")


def _is_surname(word: str, before: list[Token]) -> bool:
    first = [token.word for token in of_kind(before[-1:], Kind.NAME)]
    return bool(first) and all(name.istitle() and name[-1].isalpha() for name in (*first, word))


def _in_context(tokens: list[Token], at: int, kinds: Counter[Kind], has_symbols: bool) -> Token:
    """Some words need their line: "S" (spades or South), "Jack", "a", an initial such as "K:"."""
    token, following = tokens[at], tokens[at + 1 : at + 2]
    if token.word in ("S", "s"):
        is_suit = not has_symbols and _is_spades(tokens, at, kinds)
        return token if is_suit else replace(token, kind=Kind.PLAYER)
    is_jack = token.word == "Jack" and not any(
        suit.kind is Kind.SUIT and gap.isspace()
        for suit, gap in zip((*following, tokens[at - 1]), (token.after, token.gap), strict=False)
    )
    is_initial = token.player and ":" in token.after and of_kind(following, Kind.CARD)
    is_article = token.word == "a" and of_kind(following, Kind.NAME)
    if token.kind in (Kind.RANKS, Kind.SUIT) and (is_jack or is_initial or is_article):
        return replace(token, kind=Kind.NAME, value=token.word.lower())
    return token


def _is_spades(tokens: list[Token], at: int, kinds: Counter[Kind]) -> bool:
    """Whether an S is a suit, in a line whose suits are letters. `kinds` counts the line."""
    before, following = tokens[at - 1 : at], tokens[at + 1 : at + 2]
    others = kinds[Kind.PLAYER] + kinds[Kind.SCORES]
    has_verb = bool(of_kind(following, *VERBS))
    if kinds[Kind.CARD]:
        # Among cards such as "2C", only as in "2C 5 S 9C".
        closes_rank = of_kind(before, Kind.RANKS) and tokens[at].gap == " "
        has_room = kinds[Kind.CARD] != 4 and others < 3 and not has_verb
        return bool(
            closes_rank and has_room and of_kind(tokens[:at], Kind.CARD, Kind.PASS, Kind.GOT)
        )
    is_void = kinds[Kind.SUIT] > 3 and not has_verb
    has_rank = bool(of_kind(before + following, Kind.RANKS))
    has_leader = any(":" in player.after for player in of_kind(tokens[:at], Kind.PLAYER))
    leaders = has_leader and ":" not in tokens[at].after
    return (has_rank or is_void) and (kinds[Kind.SUIT] > 2 or others <= leaders)


def _meanings(word: str) -> Iterator[tuple[Kind, str]]:
    lower = re.sub(r"'(s|m|re)$", "", word.lower().replace("’", "'"))
    lower = "?" if "?" in lower else lower
    letters = spelled(word)
    pieces = PIECE.findall(letters)
    # "Kath" and "Dad" are made of ranks and suits too.
    is_word = word.isalpha() and (
        (word.istitle() and len(word) > 2)
        or (len(pieces) > 1 and not all(map(SUIT_RUN.fullmatch, pieces)))
    )
    if lower in WORDS and letters != "S" and word != "AT":
        yield WORDS[lower]
    elif is_word or re.fullmatch(r"\d+th", word) or "".join(pieces) != letters:
        yield (Kind.NUMBER if word.isdecimal() else Kind.NAME), lower
    else:
        for piece in pieces:
            ranks, suit = re.sub(SUIT, "", piece), re.sub(RANK, "", piece)
            if ranks and suit:
                yield from ((Kind.CARD, rank + suit) for rank in ranks)
            else:
                yield (Kind.RANKS if ranks else Kind.SUIT), piece
