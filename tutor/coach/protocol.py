"""The engine protocol: a view plus an `op` in, a JSON answer out."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import IO

from tutor.advisor.bots import choose_move
from tutor.advisor.budget import Budget
from tutor.advisor.players import players_at
from tutor.advisor.reading import Reading
from tutor.coach.advice import Advice
from tutor.coach.coach import Coach
from tutor.errors import BadInput, TutorError, quoted
from tutor.game.assuming import parse_assumed
from tutor.game.cards import parse_cards
from tutor.game.legality import checked_move, legal_cards, refused_cards
from tutor.game.levels import LEVELS, parse_level
from tutor.game.view_parsing import parse_view

LINE_LIMIT = 64 * 1024
SEED_LIMIT = 2**64
POSITIONS_KEPT = 256
OPS = ("legal", "move", "advise", "read")


def answers(lines: IO[bytes], coach: Coach) -> Iterator[str]:
    """One line of JSON for each line read, good or bad."""
    # A program often asks about several moves in one position.
    advise = lru_cache(POSITIONS_KEPT)(coach.advise)
    while line := lines.readline(LINE_LIMIT + 1):
        try:
            if len(line) > LINE_LIMIT:
                while line and not line.endswith(b"\n"):
                    line = lines.readline(LINE_LIMIT)
                raise BadInput("too_large", f"A request may have at most {LINE_LIMIT} bytes.")
            yield json.dumps(answer(_decoded(line), advise, coach.budget))
        except TutorError as error:
            yield json.dumps({"error": error.to_json()})


def answer(request: object, advise: Callable[..., Advice], budget: Budget) -> Mapping[str, object]:
    if not isinstance(request, dict):
        raise BadInput("bad_request", "A request must be a JSON object.")
    op = request.get("op")
    if op not in OPS:
        raise BadInput("unknown_op", f'"op" must be legal, move, advise or read, not {quoted(op)}.')
    view = parse_view(request)
    if op == "legal":
        refused = {card: refusal.to_json() for card, refusal in refused_cards(view).items()}
        return {"legal": list(legal_cards(view)), "refused": refused}
    seed = _parse_seed(request.get("seed"))
    if op == "move":
        level = parse_level(request.get("level", LEVELS[0]))
        return {"cards": list(choose_move(view, level, seed))}
    players = players_at(request.get("opponents"))
    assumed = parse_assumed(request.get("assume"), view)
    if op == "read":
        return {"holds": Reading(view, seed, budget, players, assumed).chances}
    tried = request.get("tried")
    move = None if tried is None else checked_move(view, parse_cards(tried, "tried"))
    advice = advise(view, seed, opponents=players.level, assumed=assumed)
    assessment = advice.assessment
    return assessment.to_json(advice.verdict(move) if move else None)


def _decoded(line: bytes) -> object:
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        cause = f"{error.msg} at character {error.pos + 1}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except (RecursionError, ValueError):
        cause = "it is nested too deeply, or has too long a number"
    raise BadInput("bad_json", f"The line is not JSON: {cause}.")


def _parse_seed(value: object) -> int:
    if value is None:
        return 0
    if type(value) is not int or abs(value) >= SEED_LIMIT:
        raise BadInput(
            "bad_seed", f'"seed" must be a whole number under 2^64, not {quoted(value)}.'
        )
    return value
