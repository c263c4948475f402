"""The tokens of a line as a trick: an opening, up to four cards, and a note beside them."""

import re
from dataclasses import replace

from tutor.errors import BadInput
from tutor.formats.sheet import Header, Player, Sheet, TrickLine, Written
from tutor.formats.tokens import Token, card_count, figures_in, of_kind
from tutor.formats.typed_cards import not_a_card
from tutor.formats.vocabulary import CARD_PARTS, COUNTS, PEOPLE, VERBS, TokenKind

NOTE_WORDS = (*VERBS, TokenKind.POINTS, TokenKind.SCORES, TokenKind.TO)
MINUS_SIGN = re.compile(r".[-–]$|−$")


def wrong_size(count: int) -> BadInput:
    cause = f"A trick has four cards, and this one has {count}."
    if count > 5:
        cause += " Write one trick a line."
    return BadInput("trick_size", cause)


def read_trick(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """Raises BadInput for a mistyped card, and for a fifth."""
    header = sheet.header
    for figure in _opening_numbers(tokens, header):
        figure.kind = TokenKind.NUMBER
    body, note = _up_to_four_cards(tokens)
    cards = of_kind(body, TokenKind.CARD)
    start = body.index(cards[0]) if cards else len(body)
    opening, played = body[:start], body[start:]
    _check_no_more_cards(cards, note)
    owners = _take_owners(opening, played, note)
    said = _noted(opening, note, header)
    leader, winner = (said[role].value if role in said else None for role in VERBS)
    number, points = (said[role].number if role in said else None for role in COUNTS)
    if points and MINUS_SIGN.search(said[TokenKind.POINTS].gap):
        points = -points
    by_column = len(header.owners) == len(cards) == 4 and not owners
    owned = dict(enumerate(header.owners if by_column else owners))
    written = [Written(card.value, owned.get(at)) for at, card in enumerate(cards)]
    sheet.tricks.append(TrickLine(line, written, number, leader, winner, points, by_column))


def _opening_numbers(tokens: list[Token], header: Header) -> list[Token]:
    """The figures before the cards that count tricks or points, and so are no ranks."""
    figures = figures_in(tokens)
    if header.owners and header.others:
        return figures[: header.numbers_first]
    if not figures or (figures[0] is not tokens[0] and tokens[0].kind is not TokenKind.TRICK):
        return []
    if header.owners:
        is_rank = len(of_kind(tokens, TokenKind.CARD, TokenKind.RANKS, TokenKind.NUMBER)) <= 4
    else:  # As in "2 ♣ 5 ♣ 9 ♣ K ♣".
        has_suit = tokens[0].after.isspace() and of_kind(tokens[1:2], TokenKind.SUIT)
        is_rank = bool(has_suit) and card_count(tokens) <= 4
    return [] if is_rank else figures[:1]


def _up_to_four_cards(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The trick, with one CARD for each card however it was spelled, and the note after it."""
    body: list[Token] = []
    rest = list(tokens)
    while rest and len(of_kind(body, TokenKind.CARD)) < 4:
        token = rest.pop(0)
        pair = {part.kind: part.value for part in (*rest[:1], token)}
        may_lead = token.player == "S" and not of_kind(body, TokenKind.CARD, *PEOPLE)
        if may_lead and (":" in token.after or card_count(rest) >= 4):
            body.append(replace(token, kind=TokenKind.PLAYER))
        elif token.kind is TokenKind.RANKS or pair.keys() == {TokenKind.RANKS, TokenKind.SUIT}:
            suit = rest.pop(0) if TokenKind.SUIT in pair else None
            for rank in pair[TokenKind.RANKS]:
                card = rank + pair[TokenKind.SUIT] if suit else rank
                body.append(replace(token, kind=TokenKind.CARD, value=card))
        elif token.kind is TokenKind.SUIT:
            raise not_a_card(token)
        else:
            body.append(token)
    return body, [replace(t, kind=TokenKind.PLAYER) if t.player == "S" else t for t in rest]


def _check_no_more_cards(cards: list[Token], note: list[Token]) -> None:
    """A remark may name a card or two: "West wins with the Q♣"."""
    count = len(cards) + card_count(note)
    has_fifth = card_count(note[:2]) and note[0].kind in CARD_PARTS and "(" not in note[0].gap
    if len(cards) > 4 or count > 6 or has_fifth:
        raise wrong_size(count)


def _take_owners(opening: list[Token], played: list[Token], note: list[Token]) -> list[Player]:
    """A player for every card, before it as in "N 2C" or after it as in "2C (N)"; or for none.

    The first card's owner is taken out of `opening`, or the last one's out of `note`.
    """
    between = of_kind(played, *PEOPLE, TokenKind.NUMBER)
    if not between:
        return []
    heads = of_kind(opening, *PEOPLE)
    if heads and ("(" in heads[-1].gap or "(" not in between[0].gap):
        opening.remove(heads[-1])
        owners = [heads[-1], *between]
    elif of_kind(note[:1], *PEOPLE):
        owners = [*between, note.pop(0)]
    else:
        owners = between
    if len(owners) == len(of_kind(owners, *PEOPLE)) == card_count(played) > 1:
        return [owner.value for owner in owners]
    if strays := of_kind(between, TokenKind.NAME, TokenKind.NUMBER):
        raise not_a_card(strays[0])
    raise BadInput("unknown_line", "Name a player for every card of a trick, or only its leader.")


def _noted(opening: list[Token], note: list[Token], header: Header) -> dict[TokenKind, Token]:
    """The leader and the number come before the cards, and the winner and the points after.

    A table's headings may give them other places.
    """
    if _is_remark(note):
        # "West wins with the Q♣" names the winner, and "I took a risk" does not.
        goes_on = any(token.gap == " " and token.word.isalpha() for token in note[2:3])
        note = note[:2] if of_kind(note[1:2], TokenKind.WINS) and not goes_on else []
    people = of_kind(opening, *PEOPLE), of_kind(note, *PEOPLE)
    if of_kind(opening, TokenKind.WINS):
        people = people[0][:-1], people[0][-1:]
    figures = figures_in(opening), figures_in(note)
    said: dict[TokenKind, Token] = {}
    for roles, (before, after) in (VERBS, people), (COUNTS, figures):
        columns = [role for role in header.others if role in roles]
        if len(columns) == len(before + after):
            said.update(zip(columns, before + after, strict=True))
            continue
        if before:
            said[roles[0]] = before[0]
        if len(after) == 1 and not of_kind(note, TokenKind.LEADS):
            said[roles[1]] = after[0]
    if of_kind(note, TokenKind.LEADS) and people[1]:
        said.setdefault(TokenKind.LEADS, people[1][0])
    return said


def _is_remark(note: list[Token]) -> bool:
    words = [token for token in note if token.number is None and token.kind not in NOTE_WORDS]
    people = of_kind(words, *PEOPLE)
    return people != words or any(person.gap == " " for person in people[1:])
