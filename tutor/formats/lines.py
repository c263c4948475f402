"""From a file or a text box to a sheet: what each line is, and which reader gets it."""

import difflib
import re
from collections.abc import Iterator

from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.formats.encoding import text_of
from tutor.formats.fact_lines import READERS, read_facts, read_hand, same_players, without_aliases
from tutor.formats.faults import NotationError, given_twice, on_line
from tutor.formats.number_lines import read_scores
from tutor.formats.rule_text import is_jack_line, rule_values
from tutor.formats.sheet import Sheet
from tutor.formats.table_header import read_header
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
from tutor.formats.trick_lines import read_trick
from tutor.formats.vocabulary import CARD_PARTS, ME, PEOPLE, WORDS, TokenKind
from tutor.game.cards import HAND_SIZE, JACK
from tutor.game.seats import SEATS

SIZE_LIMIT = 64 * 1024
LINE_LIMIT = 1000
WORD_LIMIT = 100
MOST_LINES = 1000
MOST_TITLE_LINES = 20

LABELS = ("Seat", "Direction", "Passed", "Received", "Rules", "Scores", "Advice")
LINE_END = re.compile(r"\r\n|[\r\n\x85\u2028\u2029]")
COMMENT = re.compile(r"^\W*?(?:#|//).*|\s(?:#(?!\d)|//).*")
# A "#" that numbers a trick or heads a table's first column starts no comment.
NUMBER_SIGN = re.compile(
    r"^\W*?(?:trick\s*)?#(?=\s*\d\d?[nesw]?\b|\s*[,;|\t]|\s+(?:n|north|me)(?:\s+\w+){3}$)",
    re.IGNORECASE,
)
TRICK_NUMBER = re.compile(r"^\W*(?:t(\d\d?)(?=\b|[nesw]:)|(\d\d?)(?:st|nd|rd|th)\b)", re.IGNORECASE)
BARE_HEADING = re.compile(r"\W*trick\W*\d*\W*", re.IGNORECASE)
HEADING = re.compile(r"\W*(?:(?:tricks?|plays?)\b.*|\(.*\))", re.IGNORECASE)
RULES = re.compile(r"\W*(?:house )?rules?\b", re.IGNORECASE)
LABELLED = re.compile(rf"\W*(?:{'|'.join(LABELS)}|totals|hand(?=\W*:))\b", re.IGNORECASE)
RULE_OR_NUMBER = re.compile(
    r"moon|rule|target|queen|jack|omnibus|break|broken|pass|(?:play|game)\w* to|\d"
    r"|^\W*(?:advice|opponents)\b",
    re.IGNORECASE,
)


def too_large() -> NotationError:
    limit = SIZE_LIMIT // 1024
    return NotationError("too_large", f"This is over {limit} KB, far more than one hand needs.")


def decode(data: bytes) -> str:
    """The text of a saved hand. Raises NotationError."""
    if len(data) > SIZE_LIMIT:
        raise too_large()
    with on_line(None):
        return text_of(data)


def read_sheet(text: str, only_tricks: bool = False, title_lines: int = 0) -> Sheet:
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
            was_read = number > title_lines and _read_or_skip(sheet, number, line)
        if not was_read and _may_matter(line):
            sheet.unused[number] = line
    return sheet


def title_lengths(text: str) -> Iterator[int]:
    """How many lines a title may take: a label without a colon may still be a part of it."""
    for above, line in enumerate(LINE_END.split(text)[:MOST_TITLE_LINES]):
        is_trick = card_count(tokens_of(line[:WORD_LIMIT])) >= 4
        is_labelled = LABELLED.match(line)
        if above and (is_trick or is_labelled):
            yield above
        if is_trick or (is_labelled and ":" in line):
            return


def _may_matter(line: str) -> bool:
    """Whether a title or a remark may hold cards, scores, a seat, a pass or a rule."""
    if RULE_OR_NUMBER.search(line):
        return not BARE_HEADING.fullmatch(line[:WORD_LIMIT])
    return bool(
        of_kind(tokens_of(line[:WORD_LIMIT]), TokenKind.CARD, TokenKind.PLAYER, TokenKind.PASS)
    )


def _read_or_skip(sheet: Sheet, number: int, typed: str) -> bool:
    """False for a title, a heading or a remark."""
    has_begun = sheet.has_begun
    line = COMMENT.sub("", NUMBER_SIGN.sub("Trick ", typed))
    line = TRICK_NUMBER.sub(r"Trick \1\2 ", line)
    if len(" ".join(line.split())) > LINE_LIMIT or WORD.findall(line)[WORD_LIMIT:]:
        if has_begun:
            most = f"{LINE_LIMIT} characters and {WORD_LIMIT} words"
            raise BadInput("too_large", f"A line may have at most {most}.")
        return False
    tokens = tokens_of(line)
    if not tokens or (tokens[0].kind is TokenKind.REMARK and not read_header(tokens)):
        return False
    if len(sheet.tricks) >= HAND_SIZE and _only_says_who_won_a_card(tokens):
        return False
    _mend_label(tokens)
    try:
        _read_line(sheet, number, line, tokens)
    except BadInput as error:
        is_heading = HEADING.fullmatch(line) and not card_count(tokens)
        is_title = not (sheet.tricks or sheet.only_tricks or ":" in line or _may_matter(line))
        has_values = card_count(tokens) or figures_in(tokens) or _is_slip(tokens)
        is_farewell = len(sheet.tricks) >= HAND_SIZE and not has_values
        if is_heading or ((is_title or is_farewell) and error.code == "unknown_line"):
            return False
        if has_begun or _is_slip(tokens):
            raise
        return False
    sheet.says_me |= any(token.value in (ME, "Hand") for token in tokens)
    return True


def _only_says_who_won_a_card(tokens: list[Token]) -> bool:
    """As in "North took the jack of diamonds", which the tricks show anyway."""
    has_one_card = card_count(tokens) == _rank_count(tokens) == 1
    return has_one_card and bool(of_kind(tokens, TokenKind.WINS)) and len(figures_in(tokens)) < 2


def _mend_label(tokens: list[Token]) -> None:
    """A slip such as "Recieved" must not be skipped as a title."""
    first = tokens[0]
    if first.kind is TokenKind.NAME and len(of_kind(tokens, *CARD_PARTS)) != 4:
        for label in difflib.get_close_matches(first.word.title(), LABELS, 1, 0.81):
            first.kind, first.value = WORDS[label.lower()]


def _is_slip(tokens: list[Token]) -> bool:
    """Whether a line at the top that cannot be read was meant to be, and is no title."""
    first, cards = tokens[0], len(of_kind(tokens, TokenKind.CARD))
    is_label = first.value in LABELS or (first.value == "Totals" and bool(figures_in(tokens)))
    return (is_label and bool(set(first.after) & set(":="))) or 2 * cards > max(len(tokens), 4)


def _read_line(sheet: Sheet, number: int, line: str, tokens: list[Token]) -> None:
    if len(tokens) > 2:
        tokens = without_aliases(sheet, tokens, number)
    header = read_header(tokens)
    if sheet.only_tricks:
        if header and header.owners:
            raise BadInput("unknown_line", "Write each trick in the order played, not in columns.")
        if not _is_trick(sheet, tokens):
            raise _unknown(sheet, line)
        read_trick(sheet, tokens, number)
    elif label := RULES.match(line):
        rules = rule_values(line[label.end() :])
        if tokens[1:] or sheet.has_begun or ":" in line:
            sheet.claim("Rules", number)
            _add_rules(sheet, rules)
    elif not 0 < len(sheet.tricks) < HAND_SIZE and is_jack_line(line):
        _add_rules(sheet, rule_values(line))
    elif (pairs := same_players(tokens)) and not (len(pairs) == 1 and header and header.owners):
        sheet.same_players += ((*pair, number) for pair in pairs)
    elif header and (not sheet.tricks or header == sheet.header):
        sheet.header = header
    elif _is_scores(sheet, tokens):
        read_scores(sheet, tokens, number)
    elif _is_facts(sheet, tokens):
        read_facts(sheet, tokens, number)
    elif _rank_count(tokens) == HAND_SIZE:
        read_hand(sheet, tokens, number)
    elif _is_trick(sheet, tokens):
        read_trick(sheet, tokens, number)
    else:
        raise _unknown(sheet, line)


def _add_rules(sheet: Sheet, rules: dict[str, object]) -> None:
    known = sheet.rules or {}
    for key, value in rules.items():
        if known.setdefault(key, value) != value:
            raise given_twice(key)
    sheet.rules = known


def _unknown(sheet: Sheet, line: str) -> BadInput:
    cause = f"{quoted(line)} is not a trick such as W: 2C JD 9C KC, so it was not read."
    if not sheet.only_tricks:
        cause += f" Other lines start with {listed(LABELS, 'or')}."
    return BadInput("unknown_line", f"{cause} Start a remark with #.")


def _rank_count(tokens: list[Token]) -> int:
    ranks = "".join(token.value for token in of_kind(tokens, TokenKind.RANKS))
    return len(ranks) + len(of_kind(tokens, TokenKind.CARD))


def _is_scores(sheet: Sheet, tokens: list[Token]) -> bool:
    """Numbers with no label are scores if several players have one, or if more are expected."""
    figures, players = figures_in(tokens), players_in(tokens)
    suits = of_kind(tokens, TokenKind.CARD, TokenKind.SUIT)
    if len(figures) == len(SEATS):
        suits = [suit for suit in suits if suit.value != JACK]
    if not figures or [suit.player for suit in suits] not in ([], ["S"]):
        return False
    if any(label.kind is not TokenKind.GOT for label in of_kind(tokens, *READERS)):
        return False
    if _is_ranks_alone(sheet, tokens):
        return False
    if tokens[0].kind is TokenKind.POINTS or min(len(figures), len(players)) > 2:
        return True
    if sheet.tricks:
        is_expected = len(sheet.tricks) == HAND_SIZE
    else:
        is_expected = sheet.has_begun and tokens[0].player in SEATS
        is_expected |= any(len(above.numbers) < 4 for above in sheet.score_lines[-1:])
    return is_expected and len(figures) == len(players) and not of_kind(tokens, TokenKind.TRICK)


def _is_facts(sheet: Sheet, tokens: list[Token]) -> bool:
    labels = of_kind(tokens, *READERS)
    if not labels:
        return False
    # After a trick's cards, a label is only a word in a remark: "(I passed that)".
    opening = tokens[: tokens.index(labels[0])]
    if card_count(opening) and _rank_count(opening) > 3:
        return False
    # So it is in a title such as "Hold on tight" or "Sat 3 March".
    if sheet.has_begun or not of_kind(tokens, TokenKind.NAME):
        return True
    has_values = len(of_kind(tokens, TokenKind.NUMBER, *CARD_PARTS)) > 2
    is_marked = any(set(label.after) & set(":=,;|\t") for label in labels)
    return has_values or is_marked or bool(of_kind(tokens, TokenKind.FORGOT))


def _is_trick(sheet: Sheet, tokens: list[Token]) -> bool:
    if not sheet.has_begun:
        # A title may name a card or two: "The queen of spades".
        opens = re.search("2C|C2", "".join(part.value for part in of_kind(tokens, *CARD_PARTS)))
        return card_count(tokens) >= 4 or bool(opens and _rank_count(tokens) > 2)
    is_turn_to_lead = sheet.only_tricks and tokens[-1].kind is TokenKind.PLAYER
    has_cards = bool(card_count(tokens) and _rank_count(tokens))
    return is_turn_to_lead or has_cards or _is_ranks_alone(sheet, tokens)


def _is_ranks_alone(sheet: Sheet, tokens: list[Token]) -> bool:
    """Among the tricks, as in "W: 3 9 K 5", where the card led has lost its suit."""
    has_ranks = _rank_count(tokens) > 2 and len(of_kind(tokens, *PEOPLE)) <= 2
    return has_ranks and 0 < len(sheet.tricks) < HAND_SIZE
