"""The tokens of a line as facts of the round: the seats, the pass, a hand."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.english import listed
from tutor.errors import BadInput, quoted
from tutor.formats.number_lines import read_scores
from tutor.formats.sheet import Exchange, Player, Sheet, is_name
from tutor.formats.table_header import four_players
from tutor.formats.tokens import Token, card_count, figures_in, of_kind, players_in
from tutor.formats.typed_cards import holding_of, not_a_card
from tutor.formats.vocabulary import AROUND_ME, CARD_PARTS, ME, PEOPLE, TokenKind
from tutor.game.cards import HAND_SIZE, PASS_SIZE
from tutor.game.levels import GOOD, LEVELS, TABLES, parse_opponents
from tutor.game.seats import HOLD, SEATS, parse_direction, parse_seat

TO_OR_FROM = (TokenKind.TO, TokenKind.FROM)


def read_facts(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """One or more, as in "I sat South and passed 3D 6D TS to the left". Raises BadInput."""
    for kind, clause in _clauses(tokens):
        READERS[kind](sheet, clause, line)


def same_players(tokens: Sequence[Token]) -> list[tuple[Player, Player]]:
    """The pairs of "I was South" or "N=Ann E=Bob"; none if the tokens are anything else."""
    players = players_in(tokens)
    pairs = list(zip(players[::2], players[1::2], strict=False))
    has_seats = all((one in SEATS) != (other in SEATS) for one, other in pairs)
    is_mine = len(pairs) == 1 and ME in players
    return pairs if len(tokens) == 2 * len(pairs) and (has_seats or is_mine) else []


def without_aliases(sheet: Sheet, tokens: list[Token], line: int) -> list[Token]:
    """Takes "(me)" out of "South (me)", and notes that the two are one player."""
    kept = tokens[:1]
    for player, alias in pairwise(tokens):
        is_aside = "(" in alias.gap and ")" in alias.after and not card_count(tokens)
        has_seat = of_kind([player, alias], TokenKind.PLAYER)
        if is_aside and has_seat and player.player and alias.player:
            sheet.same_players.append((player.player, alias.player, line))
        else:
            kept.append(alias)
    return kept


def read_hand(sheet: Sheet, tokens: list[Token], line: int) -> None:
    cards = holding_of(tokens)
    if len(cards) != HAND_SIZE:
        _check_no_strays(tokens)
        cause = f"A hand is {HAND_SIZE} cards, and this is {len(cards)}. Write it on one line."
        raise BadInput("bad_hand", cause)
    if tokens[0].kind is TokenKind.PLAYER and tokens[0].value != ME:
        sheet.unused[line] = "a hand under a seat's name"
    else:
        sheet.hands[line] = cards


def _clauses(tokens: list[Token]) -> Iterator[tuple[TokenKind, list[Token]]]:
    """Cut before each label that starts something new, and before that label's subject."""
    kind, start, said = None, 0, list[Token]()
    if same_players(tokens[:2]) and tokens[0].value == ME and tokens[1].value in SEATS:
        yield TokenKind.SEAT, tokens[:2]
        start = 2
    for at, token in enumerate(tokens):
        if kind is TokenKind.ADVICE and _ends_a_tables_name(tokens[at - 1], token):
            continue
        if token.kind in READERS and (token.kind is not TokenKind.HAND or _has_cards(tokens[at:])):
            if kind and said and (token.kind is not kind or card_count(said)):
                cut = at - 1 if said[1:] and _is_subject(*tokens[at - 2 : at + 1]) else at
                yield kind, tokens[start:cut]
                kind, start, said = None, cut, []
            kind = kind or token.kind
        if kind and (token.kind not in LABEL_WORDS or token.value == HOLD):
            said.append(token)
    yield kind or TokenKind.HAND, tokens[start:]


def _ends_a_tables_name(before: Token, token: Token) -> bool:
    """In "against casual players" the last word is no label."""
    is_level = before.word.lower().endswith(("good", *LEVELS))
    return is_level and token.kind is TokenKind.PLAYERS and ":" not in token.after


def _has_cards(tokens: list[Token]) -> bool:
    return bool(of_kind(tokens, *CARD_PARTS))


def _is_subject(before: Token, token: Token, label: Token) -> bool:
    is_object = before.kind in TO_OR_FROM or token.value in AROUND_ME[1:]
    return token.kind in PEOPLE and not is_object and ":" not in label.after


def _read_seat(sheet: Sheet, tokens: list[Token], line: int) -> None:
    players = players_in(tokens)
    if len(players) >= len(SEATS):
        _read_players(sheet, tokens, line)
    elif not players or of_kind(tokens, TokenKind.NAME)[1:] or figures_in(tokens):
        parse_seat(_after_label(tokens))
    else:
        sheet.claim("Seat", line)
        sheet.same_players += ((ME, player, line) for player in players)


def _read_players(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """Seats and names in pairs, or four names clockwise."""
    players = [token for token in tokens if token.player]
    if pairs := same_players(players):
        sheet.same_players += ((*pair, line) for pair in pairs)
    elif clockwise := four_players(players):
        sheet.clockwise = clockwise
    else:
        raise BadInput("bad_request", "Name four players, as in N=Ann E=Bob S=me W=Di.")


def _read_pass(sheet: Sheet, tokens: list[Token], line: int) -> None:
    verb = (of_kind(tokens, TokenKind.GOT) or of_kind(tokens, TokenKind.PASS))[0]
    giver, taker = _ends_of_pass(tokens, verb)
    after_verb = tokens[tokens.index(verb) :]
    if figures := of_kind(after_verb, TokenKind.NUMBER):
        raise not_a_card(figures[0])
    # In "Round 3: pass left" the 3 is no rank.
    has_cards_first = card_count(tokens) > card_count(after_verb)
    how, cards = verb.kind, tuple(holding_of(tokens if has_cards_first else after_verb))
    is_direction = any(token.value == "Direction" for token in tokens)
    if of_kind(tokens, TokenKind.FORGOT) and len(cards) < PASS_SIZE:
        how, cards = TokenKind.FORGOT, ()
    elif not cards and any(token.kind is TokenKind.NONE or token.value == HOLD for token in tokens):
        how = TokenKind.NONE
    elif is_direction and not cards and (taker is None or is_name(taker)):
        parse_direction(_after_label(tokens))
    elif len(cards) == 2 * PASS_SIZE and how is TokenKind.PASS:
        # "Passed 2H 6H 5S for 7C JH KH". The play shows whether that is so.
        sheet.exchanges.append(Exchange(line, TokenKind.GOT, None, ME, cards[PASS_SIZE:]))
        cards = cards[:PASS_SIZE]
    elif len(cards) != PASS_SIZE:
        _check_no_strays(after_verb)
        if cards:
            raise BadInput("bad_pass", f"A pass is three cards, not {len(cards)}.")
    if is_direction:
        sheet.claim("Direction", line)
    sheet.exchanges.append(Exchange(line, how, giver, taker, cards))


def _ends_of_pass(tokens: list[Token], verb: Token) -> tuple[Player | None, Player | None]:
    """Who gave and who took, as far as it is said."""
    subject, other = TO_OR_FROM if verb.kind is TokenKind.GOT else TO_OR_FROM[::-1]
    ends: dict[TokenKind, Player] = {}
    role, has_cards = subject, False
    for token in tokens:
        if token is verb or token.kind in TO_OR_FROM:
            role, has_cards = other if token is verb else token.kind, False
        elif token.value in AROUND_ME[1:] and role is subject and token.gap != " ":
            ends[other] = token.value  # "Left pass"
        elif token.kind is TokenKind.PLAYER or (token.kind is TokenKind.NAME and not has_cards):
            is_possessive = token.word.lower() in ("my", "your")
            if not is_possessive and is_name(ends.get(role, "")):
                ends[role] = token.value
        has_cards |= token.kind in CARD_PARTS
    if ends.get(other) != ME:
        ends.setdefault(subject, ME)
    return ends.get(TokenKind.FROM), ends.get(TokenKind.TO)


ADVICE_FILLERS = {"against", "vs", "v", "and", "players", "bots"}
ADVICE_WORDS: dict[str, tuple[str, object]] = {
    "safe": ("moon_limit", True),
    "full": ("moon_limit", False),
    "good": ("opponents", GOOD),
} | {level: ("opponents", parse_opponents(level)) for level in LEVELS}


def _read_advice(sheet: Sheet, tokens: list[Token], line: int) -> None:
    said = _after_label(tokens)
    words = set(re.findall(r"\w+", said)) - ADVICE_FILLERS
    found = {ADVICE_WORDS.get(word.removesuffix("s")) for word in words}
    terms = dict(filter(None, found))
    if not terms or len(terms) != len(found):
        raise BadInput(
            "bad_request",
            f"Advice is safe or full, and may be against {listed(TABLES.values(), 'or')}, "
            f"not {quoted(said)}.",
        )
    sheet.claim("Advice", line)
    sheet.terms = terms


def _after_label(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens[1:]).lower()


def _check_no_strays(tokens: Sequence[Token]) -> None:
    for before, token in pairwise(tokens):
        if token.kind in (TokenKind.NAME, TokenKind.NUMBER) and before.kind not in TO_OR_FROM:
            raise not_a_card(token)


READERS = {
    TokenKind.SEAT: _read_seat,
    TokenKind.PLAYERS: _read_players,
    TokenKind.PASS: _read_pass,
    TokenKind.GOT: _read_pass,
    TokenKind.HAND: read_hand,
    TokenKind.SCORES: read_scores,
    TokenKind.ADVICE: _read_advice,
}
LABEL_WORDS = (*READERS, TokenKind.POINTS, TokenKind.BEFORE, TokenKind.AFTER, TokenKind.TRICK)
