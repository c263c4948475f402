"""From a file or a text box to a sheet: what each line is, and which reader gets it."""

import difflib
import re
from collections.abc import Callable
from dataclasses import replace

from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.formats.encoding import text_of
from tutor.formats.fact_lines import READERS, read_facts, read_hand, same_players, without_aliases
from tutor.formats.faults import NotationError, on_line
from tutor.formats.number_lines import RULE_KEY, read_tally, rule_values
from tutor.formats.sheet import Sheet
from tutor.formats.tokens import (
    WORD,
    Token,
    card_count,
    figures_in,
    of_kind,
    plain,
    players_in,
    tokens_of,
)
from tutor.formats.trick_lines import COUNTS, add_play, read_header
from tutor.formats.vocabulary import CARD_PARTS, ME, VERBS, WORDS, Kind
from tutor.game.cards import HAND_SIZE

SIZE_LIMIT = 64 * 1024
LINE_LIMIT = 1000
WORD_LIMIT = 100
MOST_LINES = 1000

Reader = Callable[[Sheet, list[Token], int], None]

LABELS = ("Seat", "Direction", "Passed", "Received", "Rules", "Scores", "Advice")
LINE_END = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
COMMENT = re.compile(r"^\W*?(?:#|//).*|\s(?:#(?!\d)|//).*")
# A "#" that numbers a trick or heads a table's first column starts no comment.
NUMBER_SIGN = re.compile(
    r"^\W*?(?:trick\s*)?#(?=\s*\d\d?[nesw]?\b|\s*[,;|\t]|\s+(?:n|north|me)(?:\s+\w+){3}$)",
    re.IGNORECASE,
)
HEADING = re.compile(r"\W*(?:(?:tricks?|plays?)\b.*|\(.*\))", re.IGNORECASE)
RULES = re.compile(
    r"^\W*(?:\w+ )?(rules?)\b|\b(rules?)\W*[:=]"
    rf"|(?=^\W*(?:{RULE_KEY})\W*[:,;]|\b(?:{RULE_KEY}) ?=|\b(?:game|playing) to \d\d)",
    re.IGNORECASE,
)
RULE_OR_NUMBER = re.compile(r"moon|rule|target|queen|jack|break|broken|pass|\d", re.IGNORECASE)


def too_large() -> NotationError:
    limit = SIZE_LIMIT // 1024
    return NotationError("too_large", f"This is over {limit} KB, far more than one hand needs.")


def decode(data: bytes) -> str:
    """The text of a saved hand. Raises NotationError."""
    if len(data) > SIZE_LIMIT:
        raise too_large()
    with on_line(None):
        return text_of(data)


def read_sheet(text: str, only_tricks: bool = False) -> Sheet:
    """Raises NotationError. Unless `only_tricks`, prose at the top is taken for a title."""
    if len(text.encode(errors="replace")) > SIZE_LIMIT:
        raise too_large()
    sheet = Sheet(only_tricks)
    numbered = enumerate(map(plain, LINE_END.split(text)), 1)
    lines = [(number, line.strip()) for number, line in numbered if any(map(str.isalnum, line))]
    if lines[MOST_LINES:]:
        cause = f"A round may have at most {MOST_LINES} lines."
        raise NotationError("too_large", cause, lines[MOST_LINES][0])
    for number, line in lines:
        with on_line(number):
            if not _read_or_skip(sheet, number, line) and _may_matter(line):
                sheet.unused[number] = line
    return sheet


def _may_matter(line: str) -> bool:
    """Whether a title or a remark may hold cards, scores or a rule."""
    opening = " ".join(WORD.findall(line[:LINE_LIMIT])[:WORD_LIMIT])
    return bool(RULE_OR_NUMBER.search(line) or of_kind(tokens_of(opening), Kind.CARD))


def _read_or_skip(sheet: Sheet, number: int, typed: str) -> bool:
    """False for a title, a heading or a remark."""
    has_begun = sheet.has_begun
    line = COMMENT.sub("", NUMBER_SIGN.sub("Trick ", typed))
    if len(" ".join(line.split())) > LINE_LIMIT or WORD.findall(line)[WORD_LIMIT:]:
        if has_begun:
            most = f"{LINE_LIMIT} characters and {WORD_LIMIT} words"
            raise BadInput("too_large", f"A line may have at most {most}.")
        return False
    tokens = _with_label_mended(tokens_of(line))
    if not tokens or (tokens[0].kind is Kind.REMARK and not read_header(tokens)):
        return False
    try:
        was_read = _read_line(sheet, number, line, tokens)
    except BadInput:
        is_heading = HEADING.fullmatch(line) and not of_kind(tokens, *CARD_PARTS)
        if (has_begun or _is_slip(tokens)) and not is_heading:
            raise
        return False
    sheet.says_me |= was_read and any(token.value in (ME, "Hand") for token in tokens)
    is_in_play = sheet.tricks or sheet.only_tricks
    is_title = not (is_in_play or ":" in line or of_kind(tokens, Kind.PLAYER) or _may_matter(line))
    if has_begun and not (was_read or is_title or HEADING.fullmatch(line)):
        labels = f" Other lines start with {listed(LABELS, 'or')}." * (not sheet.only_tricks)
        cause = f"{quoted(line)} is not a trick such as W: 2C JD 9C KC."
        raise BadInput("unknown_line", f"{cause}{labels} Start a remark with #.")
    return was_read


def _with_label_mended(tokens: list[Token]) -> list[Token]:
    """A slip such as "Recieved" must not be skipped as a title."""
    if of_kind(tokens[:1], Kind.NAME) and len(of_kind(tokens, *CARD_PARTS)) != 4:
        for label in difflib.get_close_matches(tokens[0].word.title(), LABELS, 1, 0.81):
            return [replace(tokens[0], kind=WORDS[label.lower()][0], value=label), *tokens[1:]]
    return tokens


def _is_slip(tokens: list[Token]) -> bool:
    """Whether a line at the top that cannot be read was meant to be, and is no title."""
    first, cards = tokens[0], len(of_kind(tokens, Kind.CARD))
    is_label = first.value in LABELS or (first.value == "Totals" and bool(figures_in(tokens)))
    return (is_label and bool(set(first.after) & set(":="))) or 2 * cards > max(len(tokens), 4)


def _read_line(sheet: Sheet, number: int, line: str, tokens: list[Token]) -> bool:
    if len(tokens) > 2:
        tokens = without_aliases(sheet, tokens, number)
    pairs, header = same_players(tokens), read_header(tokens)
    reader: Reader | None
    if sheet.only_tricks:
        if header and header.owners:
            raise BadInput("unknown_line", "Write each trick in the order played, not in columns.")
        reader = add_play if _is_play(sheet, tokens) else None
    elif rules := RULES.search(line):
        _read_rules(sheet, number, line[rules.end() :], is_labelled=any(rules.groups()))
        rest = line[: rules.start()]
        return not tokens_of(rest) or _read_line(sheet, number, rest, tokens_of(rest))
    elif pairs:
        sheet.same_players += ((*pair, number) for pair in pairs)
        return True
    elif header and (not sheet.tricks or header == sheet.header or all(header[:2])):
        sheet.header = header
        return True
    else:
        reader = _reader_of(sheet, tokens)
    if reader:
        reader(sheet, tokens, number)
    return bool(reader)


def _read_rules(sheet: Sheet, number: int, text: str, is_labelled: bool) -> None:
    if text.strip(" *_"):
        sheet.rules = (sheet.rules or {}) | rule_values(text)
        if is_labelled:
            sheet.claim("Rules", number)


def _reader_of(sheet: Sheet, tokens: list[Token]) -> Reader | None:
    labels = of_kind(tokens, *READERS)
    if labels == of_kind(labels, Kind.GOT) and _is_tally(sheet, tokens):
        return read_tally  # With no label, or as in "West got 17".
    opening = tokens[: tokens.index(labels[0])] if labels else []
    ranks = sum(len(t.value) for t in of_kind(tokens, Kind.RANKS)) + len(of_kind(tokens, Kind.CARD))
    # After a trick's cards, a label is only a word in a remark: "(I passed that)".
    if labels and not (card_count(opening) and len(of_kind(opening, *CARD_PARTS)) > 3):
        return None if _is_prose(tokens) and not sheet.has_begun else read_facts
    is_hand_open = any(len(holding.cards) < HAND_SIZE for holding in sheet.holdings[-1:])
    if ranks == HAND_SIZE or (is_hand_open and tokens[0].kind in CARD_PARTS and not sheet.tricks):
        return read_hand
    return add_play if _is_play(sheet, tokens) else None


def _is_prose(tokens: list[Token]) -> bool:
    """Whether a label is only a word in a title, such as "Hold on tight" or "Sat 3 March"."""
    has_facts = of_kind(tokens, Kind.FORGOT) or of_kind(tokens, Kind.NUMBER, *CARD_PARTS)[2:]
    is_marked = any(set(token.after) & set(":=,;|\t") for token in of_kind(tokens, *READERS))
    return bool(of_kind(tokens, Kind.NAME)) and not (has_facts or is_marked)


def _is_tally(sheet: Sheet, tokens: list[Token]) -> bool:
    """Numbers with no label are scores if several players have one, or if more are expected."""
    figures, players, tricks = figures_in(tokens), players_in(tokens), sheet.tricks
    if not figures or card_count(tokens) > (len(tokens) == 2 and players == ["S"]):
        return False
    is_under = len(tricks) == HAND_SIZE
    # Under the last trick, "North took 17" is the result unless winners have their own lines.
    if of_kind(tokens, Kind.WINS) and tricks and not tricks[-1].winner:
        is_under = is_under and not tricks[-2].winner
    is_open = not tricks and (
        any(len(tally.numbers) < 4 for tally in sheet.tallies[-1:])
        or (sheet.has_begun and tokens[0].kind is Kind.PLAYER)
    )
    is_paired = len(figures) == len(players) and not of_kind(tokens, Kind.TRICK)
    has_label = tokens[0].kind is Kind.POINTS
    return has_label or min(len(figures), len(players)) > 2 or (is_paired and (is_open or is_under))


def _is_play(sheet: Sheet, tokens: list[Token]) -> bool:
    parts, words = of_kind(tokens, *CARD_PARTS), of_kind(tokens, Kind.NAME)
    has_card = of_kind(parts, Kind.CARD) or (card_count(parts) and of_kind(parts, Kind.RANKS))
    if not sheet.has_begun:
        # A title may name a card or two: "The queen of spades".
        spelled = "".join(part.value for part in parts)
        opens = ("2C" in spelled or "C2" in spelled) and bool(parts[2:] or sheet.exchanges)
        return (opens or card_count(parts) >= 4) and bool(has_card) and len(words) <= 5
    is_part = all(
        t.player or t.number is not None or t.kind in (*COUNTS, *VERBS, Kind.TO) for t in tokens
    )
    names_part = of_kind(tokens, Kind.TRICK, *VERBS) or tokens[-1].kind is Kind.PLAYER
    return bool(has_card or (is_part and names_part and len(words) <= 1))
