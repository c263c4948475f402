"""Hearts for three or five, which the course explains and the table does not deal."""

from tutor.errors import BadInput, quoted
from tutor.game.cards import CLUBS, DECK, PENALTY_CARDS, Card, in_suit
from tutor.game.rules import DEFAULT_RULES

LEFT_OUT: dict[str, tuple[Card, ...]] = {"3": ("2D",), "5": ("2C", "2D")}
"""By the number of players."""


def parse_players(word: str) -> str:
    if word not in LEFT_OUT:
        raise BadInput("bad_question", f"Not a number of players: {quoted(word)}. Use 3 or 5.")
    return word


def deck_for(players: str) -> list[Card]:
    return [card for card in DECK if card not in LEFT_OUT[players]]


def cards_each(players: str) -> int:
    return len(deck_for(players)) // int(players)


def opening_card(players: str) -> Card:
    return in_suit(deck_for(players), CLUBS)[0]


def points_in_all(players: str) -> int:
    return DEFAULT_RULES.scoring.points_in(PENALTY_CARDS.intersection(deck_for(players)))
