"""The tokens of a line as a trick, with whatever is noted beside it, or as a table's headings."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutor.errors import BadInput
from tutor.formats.sheet import Header, Player, Sheet, TrickLine, Written, is_name
from tutor.formats.tokens import Token, card_count, figures_in, of_kind, players_in
from tutor.formats.typed_cards import not_a_card
from tutor.formats.vocabulary import PEOPLE, VERBS, Kind
from tutor.game.cards import TWO_OF_CLUBS

TRICK_NUMBER = re.compile(r"t(\d{1,2})|(\d{1,2})(?:st|nd|rd|th)", re.IGNORECASE)
COUNTS = (Kind.TRICK, Kind.POINTS)
HEADINGS = {kind: kind for kind in VERBS + COUNTS} | {
    Kind.NONE: Kind.TRICK,  # "No."
    Kind.SCORES: Kind.POINTS,
}


def wrong_size(count: int) -> BadInput:
    advice = " Write one trick a line." * (count > 5)
    return BadInput("trick_size", f"A trick has four cards, and this one has {count}.{advice}")


def four_players(tokens: Sequence[Token]) -> tuple[Player, ...]:
    """Empty unless the tokens name four. "Ann Bob" is one player or two, as needed."""
    players = players_in(tokens)
    if len(players) < 4:
        players = " ".join(players).split()
    return tuple(players) if len(players) == len(set(players)) == 4 else ()


def read_header(tokens: Sequence[Token]) -> Header | None:
    """Four players, or else two headings such as "Trick" and "Winner"."""
    is_by_order = any(token.word.lower() in ("second", "2nd") for token in tokens)
    # A table may have more columns, under headings that mean nothing here.
    named = [token for token in tokens if token.player]
    is_table = of_kind(tokens, Kind.TRICK) and all(token.gap.strip(" ") for token in tokens[1:])
    chosen = four_players(of_kind(named, Kind.PLAYER)) or four_players(
        named[:4] if is_table else named
    )
    owners = () if is_by_order else chosen
    others = tuple(dict.fromkeys(HEADINGS[token.kind] for token in of_kind(tokens, *HEADINGS)))
    rest = [token for token in tokens if token.kind not in (*HEADINGS, Kind.REMARK)]
    if not owners and (len(others) < 2 or of_kind(rest, Kind.PLAYER)):
        return None
    if any(not token.player and token.number not in range(1, 5) for token in rest):
        return None
    if of_kind(rest, Kind.SUIT) and of_kind(rest, Kind.RANKS) and not of_kind(rest, Kind.NAME):
        return None  # "Q C K H" is two cards, not four initials.
    first = of_kind(tokens[: tokens.index(rest[0])] if rest else tokens[:1], *HEADINGS)
    return Header(owners, others, len({HEADINGS[token.kind] for token in first} - set(VERBS)))


def add_play(sheet: Sheet, tokens: list[Token], line: int) -> None:
    """A trick, or a part of one on a line of its own: its leader, one card, or its winner."""
    trick = _read_trick(tokens, line, sheet.header)
    if trick.by_column and trick.leader and not sheet.tricks and not _are_players(sheet, trick):
        sheet.header = sheet.header._replace(owners=())
        trick = _read_trick(tokens, line, sheet.header)
    last = sheet.tricks[-1] if sheet.tricks else None
    is_open = last and len(last.owners) == len(last.cards) < 4
    if last and trick.winner and not trick.cards:
        last.winner = trick.winner
    elif last and is_open and not last.cards:
        sheet.tricks[-1] = replace(trick, leader=trick.leader or last.leader)
    elif last and is_open and len(trick.owners) == len(trick.cards) == 1:
        last.cards += trick.cards
    elif trick.cards or trick.leader:
        sheet.tricks.append(trick)


def _are_players(sheet: Sheet, trick: TrickLine) -> bool:
    """Four words above tricks that name their leaders may be a title, or "P1, P2, P3, P4"."""
    known = (
        owner in (trick.leader, *sheet.aliases) or not is_name(owner) for owner in trick.owners
    )
    return trick.cards[0].card != TWO_OF_CLUBS or (bool(sheet.header.others) and any(known))


def _read_trick(tokens: list[Token], line: int, header: Header) -> TrickLine:
    body, note = _up_to_four_cards(_numbered(tokens, header))
    cards = of_kind(body, Kind.CARD)
    start = body.index(cards[0]) if cards else len(body)
    opening, played = body[:start], body[start:]
    owners = _owners(opening, played, note)
    if strays := of_kind(opening, Kind.NAME)[1:] * (len(cards) < 4):
        raise not_a_card(strays[0])
    _check_cards(played, note, has_owners=len(owners) == len(cards) > 1, header=header)
    said = _noted(opening, body, note, header)
    by_column = bool(header.owners and len(cards) == 4 and not owners)
    owners = dict(enumerate(header.owners)) if by_column else owners
    leader, winner = (said[kind].value if kind in said else None for kind in VERBS)
    number, points = (said[kind].number if kind in said else None for kind in COUNTS)
    written = [Written(card.value, line, owners.get(at)) for at, card in enumerate(cards)]
    return TrickLine(line, written, number, leader, winner, points, by_column)


def _numbered(tokens: list[Token], header: Header) -> list[Token]:
    """With each figure that counts tricks or points marked as a number, so that it is no rank."""
    if found := TRICK_NUMBER.fullmatch(tokens[0].word):
        rest = [token for token in tokens if token.word != found[0]]
        tokens = [Token(Kind.NUMBER, "", found[1] or found[2], after="."), *rest]
    figures = figures_in(tokens)
    if not card_count(tokens) or (header.others and len(of_kind(tokens, Kind.CARD)) == 4):
        numbers = figures
    elif header.owners:
        has_spare = len(of_kind(tokens, Kind.CARD, Kind.RANKS, Kind.NUMBER)) > 4
        numbers = figures[: has_spare and (header.numbers_first or not header.others)]
    elif header.others and of_kind(tokens, Kind.CARD):
        numbers = figures_in(tokens[: tokens.index(of_kind(tokens, Kind.CARD)[0])])
    else:
        numbers = [figure for figure in figures[:1] if _counts_tricks(tokens, figure)]
    return [replace(t, kind=Kind.NUMBER) if any(t is n for n in numbers) else t for t in tokens]


def _counts_tricks(tokens: list[Token], figure: Token) -> bool:
    """Whether it comes first and is not a rank, as it is in "2 ♣ 5 ♣ 9 ♣ K ♣"."""
    if at := tokens.index(figure):
        return tokens[at - 1].kind is Kind.TRICK and figure.gap.strip() in ("", "#")
    is_rank = of_kind(tokens[1:2], Kind.SUIT) and card_count(tokens) <= 4
    return not (is_rank and figure.after.isspace())


def _up_to_four_cards(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The trick, with one CARD for each card however it was spelled, and the note after it."""
    body: list[Token] = []
    rest = list(tokens)
    while rest and len(of_kind(body, Kind.CARD)) < 4:
        pair = {token.kind: token.value for token in rest[1::-1]}
        token = rest.pop(0)
        opens = not of_kind(body, Kind.CARD, *PEOPLE)
        if token.player == "S" and opens and (":" in token.after or card_count(rest) >= 4):
            body.append(replace(token, kind=Kind.PLAYER))
        elif token.kind is Kind.RANKS or pair.keys() == {Kind.RANKS, Kind.SUIT}:
            suit = pair.get(Kind.SUIT, "")
            body += (replace(token, kind=Kind.CARD, value=rank + suit) for rank in pair[Kind.RANKS])
            del rest[: len(suit)]
        else:
            body.append(token)
    return body, [replace(t, kind=Kind.PLAYER) if t.player == "S" else t for t in rest]


def _owners(opening: list[Token], played: list[Token], note: list[Token]) -> dict[int, Player]:
    """Who is named for which card, before it as in "N 2C" or after it as in "2C (N)".

    The first card's owner is taken out of `opening`, or the last one's out of `note`.
    """
    heads = _people(opening)[-1:]
    owners: dict[int, Player] = {}
    for token in _people(played):
        comes_after = not heads or ("(" in token.gap and "(" not in heads[0].gap)
        count = card_count(played[: next(at for at, t in enumerate(played) if t is token)])
        owners[count - (comes_after and ":" not in token.after)] = token.value
    if heads and list(owners) == list(range(1, card_count(played))) and played:
        owners[0] = heads[0].value
        opening.remove(heads[0])
    elif list(owners) == [0, 1, 2] and of_kind(note[:1], *PEOPLE):
        owners[3] = note.pop(0).value
    return owners


def _people(tokens: list[Token]) -> list[Token]:
    """In "North dumps QS", an unknown word straight after a player is no second player."""
    return [
        token
        for at, token in enumerate(tokens)
        if token.kind is Kind.PLAYER
        or (
            token.kind is Kind.NAME
            and not (token.gap == " " and of_kind(tokens[at - 1 : at], *PEOPLE))
        )
    ]


def _check_cards(played: list[Token], note: list[Token], has_owners: bool, header: Header) -> None:
    """Refuses a mistyped card, and a fifth. A remark may name one: "(had to keep the 3♣)"."""
    count = len(of_kind(played, Kind.CARD))
    suspects = (Kind.SUIT, Kind.NAME, Kind.NUMBER) if count < 4 and not has_owners else (Kind.SUIT,)
    if strays := of_kind(played, *suspects):
        raise not_a_card(strays[0])
    more = [t for t in note if t.kind is Kind.CARD or (t.kind is Kind.SUIT and len(t.word) == 1)]
    lead_in = note[: note.index(more[0]) + 1] if more else []
    is_remark = header.others or any(
        "(" in t.gap or t.kind in (Kind.NAME, Kind.WINS) for t in lead_in
    )
    if count > 4 or len(more) > 2 or (more and not is_remark):
        raise wrong_size(count + len(more))


def _noted(
    opening: list[Token], body: list[Token], note: list[Token], header: Header
) -> dict[Kind, Token]:
    """The leader, the winner, the number and the points: by a verb, a heading or their place."""
    words = [t for t in note if t.number is None and t.kind not in (Kind.TO, *HEADINGS)]
    is_plain = len(of_kind(words, *PEOPLE)) == len(words) <= 1 + bool(header.others)
    says_winner = [token.kind for token in note[1:2]] == [Kind.WINS]
    said = _subjects(body) | _subjects(note if is_plain else note[: 2 * says_winner])
    note = note * (is_plain and not (of_kind(note, Kind.TRICK) and figures_in(note)))
    people = [[t for t in _people(end) if t not in said.values()] for end in (opening, note)]
    for roles, (before, after) in (VERBS, people), (COUNTS, map(figures_in, (opening, note))):
        columns = [kind for kind in header.others if kind in roles]
        if len(columns) == len(before + after):
            said = dict(zip(columns, before + after, strict=True)) | said
        else:
            places = zip(roles, (before, after * (len(after) == 1)), strict=True)
            said = {role: found[0] for role, found in places if found} | said
    return said


def _subjects(tokens: list[Token]) -> dict[Kind, Token]:
    """The player of each verb, as in "West wins" and "winner: West"."""
    said: dict[Kind, Token] = {}
    for at, verb in enumerate(tokens):
        beside = of_kind(tokens[at - 1 : at] + tokens[at + 1 : at + 2], *PEOPLE)
        if verb.kind in VERBS and beside:
            said.setdefault(verb.kind, beside[0] if verb.gap.isspace() else beside[-1])
    return said
