"""The tokens of a line as facts of the round: the seats, the pass, a hand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tutor.errors import BadInput, quoted
from tutor.formats.number_lines import read_tally
from tutor.formats.sheet import Exchange, Holding, Player, Sheet, is_name
from tutor.formats.tokens import Token, card_count, of_kind, players_in
from tutor.formats.trick_lines import four_players
from tutor.formats.typed_cards import holding_of, not_a_card
from tutor.formats.vocabulary import AROUND_ME, CARD_PARTS, ME, PEOPLE, Kind
from tutor.game.cards import HAND_SIZE, PASS_SIZE
from tutor.game.seats import HOLD, SEATS, parse_direction, parse_seat

TO_OR_FROM = (Kind.TO, Kind.FROM)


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
        if is_aside and player.player and alias.player and of_kind([player, alias], Kind.PLAYER):
            sheet.same_players.append((player.player, alias.player, line))
        else:
            kept.append(alias)
    return kept


def read_hand(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """Thirteen cards, or the start of a list that has a line for each suit."""
    cards = holding_of(tokens)
    is_labelled = bool(of_kind(tokens, Kind.HAND))
    if not is_labelled and sheet.holdings and len(sheet.holdings[-1].cards) < HAND_SIZE:
        sheet.holdings[-1].cards.extend(cards)
        return
    opens_list = any(":" in token.after for token in tokens) and card_count(tokens) <= 1
    if len(cards) != HAND_SIZE and not (opens_list and (cards or tokens[-1].kind in LABEL_WORDS)):
        _check_no_strays(tokens)
        raise BadInput("bad_hand", f"A hand is {HAND_SIZE} cards, and this is {len(cards)}.")
    owners = of_kind(tokens[:1], *PEOPLE[: 1 if is_labelled else 2])
    sheet.holdings.append(Holding(line, owners[0].value if owners else ME, cards))


def _clauses(tokens: list[Token]) -> Iterator[tuple[Kind, list[Token]]]:
    """Cut before each label that starts something new, and before that label's subject."""
    start = 2 * any(
        tokens[0].value == ME and seat.value in SEATS for seat in of_kind(tokens[1:2], Kind.PLAYER)
    )
    if start:
        yield Kind.SEAT, tokens[:start]
    kind, label_at = None, 0
    for at, token in enumerate(tokens):
        has_cards = of_kind(tokens[at:], *CARD_PARTS) or (not kind and ":" in tokens[-1].after)
        if token.kind not in READERS or (token.kind is Kind.HAND and not has_cards):
            continue
        said = [t for t in tokens[label_at:at] if t.kind not in LABEL_WORDS or t.value == HOLD]
        if kind and said and (token.kind is not kind or card_count(said)):
            cut = at - (len(said) > 1 and _is_subject(*tokens[at - 2 : at + 1]))
            yield kind, tokens[start:cut]
            kind, start = None, cut
        if not kind:
            kind, label_at = token.kind, at
    yield kind or Kind.SCORES, tokens[start:]


def _is_subject(before: Token, token: Token, label: Token) -> bool:
    is_object = before.kind in TO_OR_FROM or token.value in AROUND_ME[1:]
    return token.kind in PEOPLE and not is_object and ":" not in label.after


def _read_seat(sheet: Sheet, tokens: list[Token], line: int) -> None:
    players = players_in(tokens)
    names = of_kind(tokens, Kind.NAME)
    if len(players) >= len(SEATS):
        _read_players(sheet, tokens, line)
    elif not players or names[1:] or of_kind(tokens, Kind.CARD, Kind.NUMBER):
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
    verb = (of_kind(tokens, Kind.GOT) or of_kind(tokens, Kind.PASS))[0]
    giver, taker = _ends_of_pass(tokens, verb)
    after_verb = tokens[tokens.index(verb) :]
    if figures := of_kind(after_verb, Kind.NUMBER):
        raise not_a_card(figures[0])
    # In "Round 3: pass left" the 3 is no rank.
    has_cards_first = card_count(tokens) > card_count(after_verb)
    how, cards = verb.kind, tuple(holding_of(tokens if has_cards_first else after_verb))
    is_direction = any(token.value == "Direction" for token in tokens)
    if of_kind(tokens, Kind.FORGOT) and len(cards) < PASS_SIZE:
        how, cards = Kind.FORGOT, ()
    elif not cards and any(token.kind is Kind.NONE or token.value == HOLD for token in tokens):
        how = Kind.NONE
    elif is_direction and not cards and (taker is None or is_name(taker)):
        parse_direction(_after_label(tokens))
    elif len(cards) == 2 * PASS_SIZE and how is Kind.PASS:
        # "Passed 2H 6H 5S for 7C JH KH". The play shows whether that is so.
        sheet.exchanges.append(Exchange(line, Kind.GOT, None, ME, cards[PASS_SIZE:]))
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
    subject, other = TO_OR_FROM if verb.kind is Kind.GOT else TO_OR_FROM[::-1]
    ends: dict[Kind, Player] = {}
    role, has_cards = subject, False
    for token in tokens:
        if token is verb or token.kind in TO_OR_FROM:
            role, has_cards = other if token is verb else token.kind, False
        elif token.value in AROUND_ME[1:] and role is subject and token.gap != " ":
            ends[other] = token.value  # "Left pass"
        elif token.kind is Kind.PLAYER or (token.kind is Kind.NAME and not has_cards):
            is_possessive = token.word.lower() in ("my", "your")
            if not is_possessive and is_name(ends.get(role, "")):
                ends[role] = token.value
        has_cards |= token.kind in CARD_PARTS
    if ends.get(other) != ME:
        ends.setdefault(subject, ME)
    return ends.get(Kind.FROM), ends.get(Kind.TO)


def _read_advice(sheet: Sheet, tokens: list[Token], line: int) -> None:
    word = _after_label(tokens)
    if word not in ("safe", "full"):
        raise BadInput("bad_request", f"Advice is safe or full, not {quoted(word)}.")
    sheet.claim("Advice", line)
    sheet.moon_limit = word == "safe"


def _after_label(tokens: Sequence[Token]) -> str:
    return " ".join(token.word for token in tokens[1:]).lower()


def _check_no_strays(tokens: Sequence[Token]) -> None:
    for before, token in pairwise(tokens):
        if token.kind in (Kind.NAME, Kind.NUMBER) and before.kind not in TO_OR_FROM:
            raise not_a_card(token)


READERS = {
    Kind.SEAT: _read_seat,
    Kind.PLAYERS: _read_players,
    Kind.PASS: _read_pass,
    Kind.GOT: _read_pass,
    Kind.HAND: read_hand,
    Kind.SCORES: read_tally,
    Kind.ADVICE: _read_advice,
}
LABEL_WORDS = (*READERS, Kind.POINTS, Kind.BEFORE, Kind.AFTER, Kind.TRICK)
