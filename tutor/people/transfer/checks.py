"""What rows from a file must mean: every game in it could have been played here."""

from typing import NamedTuple

from tutor.advisor.opponents import bot_to_move
from tutor.errors import quoted
from tutor.game.cards import DECK, Move, parse_card, parse_cards
from tutor.game.hand import Hand
from tutor.game.legality import checked_move, legal_cards
from tutor.game.seats import LEARNER, SEATS, parse_seat
from tutor.game.view import View
from tutor.game.view_parsing import parse_view
from tutor.people.transfer.rows import ReadHand, damaged
from tutor.people.transfer.version_1 import DecisionPart, FirstTryPart
from tutor.store.models import Drill, SetTask, StoredHand, TaskKind
from tutor.store.models.games import with_moves
from tutor.store.setup import Kind


class Faced(NamedTuple):
    view: View
    move: Move


def check_hand(read: ReadHand) -> None:
    """It must be the last hand of its game so far."""
    stored = read.stored
    _check_start(stored)
    match = stored.match
    hand = match.hand
    faced = _replay(hand)
    if stored.moon_choice and not (hand.is_over and hand.shooter and hand.rules.moon == "choose"):
        damaged("A moon is scored in a round that has none to choose for.")
    if (stored.finished_at is None) != (match.hand_scores is None):
        damaged("A round's end does not fit its cards.")
    if bot_to_move(match):
        damaged("A round stops on another player's turn.")
    for moves in (read.decisions, read.first_tries):
        if (turns := [made.turn for made in moves]) != sorted(set(turns)):
            damaged("A round's moves are repeated or out of order.")
    for decision in read.decisions:
        _check_decision(decision, faced)
    for tried in read.first_tries:
        _check_first_try(tried, stored, faced)


def check_drill(drill: Drill) -> None:
    view = parse_view(drill.view)
    checked_move(view, parse_cards(drill.cards.split(), "cards"))
    if view.seat != LEARNER:
        damaged(f"The drill {quoted(drill.concept)} is not one that can be practised.")


def check_task(task: SetTask) -> None:
    positions = [task.position(number + 1) for number in range(len(task.codes))]
    if task.kind == TaskKind.LESSON:
        is_whole = bool(task.slug) and not positions
    elif task.kind == TaskKind.DEAL:
        is_whole = [each.seat for each in positions] == [LEARNER]
        is_whole &= None not in (task.level, task.seed, task.coach_mode)
    else:
        is_whole = len(positions) == 1 or (task.kind == TaskKind.PUZZLES and bool(positions))
    if not is_whole or any(each.hand.is_over for each in positions):
        damaged(f"The task {quoted(task.title)} is not one that can be set.")


def _check_start(stored: StoredHand) -> None:
    game = stored.game
    if game.setup.is_daily and not (
        stored.finished_at
        and "day" in game.tag
        and stored.dealt == Hand(stored.dealt.deal, stored.direction)
    ):
        damaged("A deal of the day is a finished round under the standard rules, with its day.")
    is_set = game.kind == Kind.SET
    if is_set != ("coach_mode" in game.tag) or (
        is_set and not (stored.finished_at and game.tag.get("task") and "title" in game.tag)
    ):
        damaged("A set deal is a finished round, with its task, title and coach mode.")
    if stored.number != len(game.hands):
        damaged(f"Round {len(game.hands)} of a game is numbered {stored.number}.")
    if stored.number > 1 and (
        game.setup.is_side_game
        or game.hands[-2].match.next_hand(stored.dealt.deal).hand != stored.dealt
    ):
        damaged(f"Round {stored.number} does not follow from the one before.")


def _replay(hand: Hand) -> dict[int, Faced]:
    """Proves every move, and gives the learner's by turn."""
    if len(hand.passes) != len(SEATS) or len(hand.plays) > len(DECK):
        damaged("A round needs four passes and at most 52 plays.")
    moves = [(seat, cards) for seat, cards in zip(SEATS, hand.passes, strict=True) if cards]
    moves += [(parse_seat(seat), (card,)) for seat, card in hand.plays]
    replayed, faced = hand.before_pass(), {}
    for seat, cards in moves:
        if seat == LEARNER:
            view = replayed.view(LEARNER)
            faced[view.turn_number] = Faced(view, cards)
        replayed = replayed.after(seat, [parse_card(card) for card in cards])
    if replayed != hand:
        damaged("A round's passes and plays do not fit each other.")
    return faced


def _check_decision(decision: DecisionPart, faced: dict[int, Faced]) -> None:
    view, move = faced.get(decision.turn, (None, ()))
    if not view or not tuple(decision.cards.split()) == tuple(decision.verdict["cards"]) == move:
        damaged("A verdict is on a move that was not made.")
    if not decision.options:
        damaged("A move has no options.")
    legal = [] if view.is_passing else [[card] for card in legal_cards(view)]
    for option in decision.options:
        if option["cards"] not in legal:
            checked_move(view, option["cards"])


def _check_first_try(tried: FirstTryPart, stored: StoredHand, faced: dict[int, Faced]) -> None:
    """A first try may be on a line of play that was later undone."""
    view, _ = faced.get(tried.turn, (None, ()))
    has_same_passes = tried.passes == stored.passes and tried.turn > 0
    if not (view and has_same_passes and tried.plays.split() == list(map("".join, view.plays))):
        before = with_moves(stored.dealt, tried.passes, tried.plays)
        _replay(before)
        view = before.view(LEARNER)
    checked_move(view, parse_cards(tried.cards.split(), "cards"))
    if tried.turn != view.turn_number:
        damaged("A first try has the wrong turn.")
