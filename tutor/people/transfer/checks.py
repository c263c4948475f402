"""What rows from a file must mean: every game in it could have been played here."""

from tutor.advisor.opponents import bot_to_move
from tutor.errors import quoted
from tutor.game.cards import DECK, parse_card, parse_cards
from tutor.game.hand import Hand
from tutor.game.legality import checked_move
from tutor.game.seats import LEARNER, SEATS, parse_seat
from tutor.game.view_parsing import parse_view
from tutor.people.transfer.rows import damaged
from tutor.store.models import Decision, Drill, FirstTry, StoredHand


def check_hand(stored: StoredHand) -> None:
    """`stored` must be the last hand of its game so far."""
    _check_start(stored)
    hand = stored.hand
    _check_moves(hand)
    if stored.moon_choice and not (hand.is_over and hand.shooter and hand.rules.moon == "choose"):
        damaged("A moon is scored in a round that has none to choose for.")
    match = stored.match
    if (stored.finished_at is None) != (match.hand_scores is None):
        damaged("A round's end does not fit its cards.")
    if bot_to_move(match):
        damaged("A round stops on another player's turn.")
    for moves in (stored.decisions, stored.first_tries):
        if (turns := [made.turn for made in moves]) != sorted(set(turns)):
            damaged("A round's moves are repeated or out of order.")
    made = stored.moves_made()
    for decision in stored.decisions:
        if (decision.turn, decision.move) not in made:
            damaged("A verdict is on a move that was not made.")
        _check_decision(decision, made[decision.turn, decision.move])
    for tried in stored.first_tries:
        _check_first_try(tried, hand)


def check_drill(drill: Drill) -> None:
    view = parse_view(drill.view)
    checked_move(view, parse_cards(drill.cards.split(), "cards"))
    if view.seat != LEARNER:
        damaged(f"The drill {quoted(drill.concept)} is not one that can be practised.")


def _check_start(stored: StoredHand) -> None:
    game = stored.game
    if stored.number != len(game.hands):
        damaged(f"Round {len(game.hands)} of a game is numbered {stored.number}.")
    if stored.number > 1 and (
        game.setup.is_side_game
        or game.hands[-2].match.next_hand(stored.dealt.deal).hand != stored.dealt
    ):
        damaged(f"Round {stored.number} does not follow from the one before.")


def _check_moves(hand: Hand) -> None:
    if len(hand.passes) != len(SEATS) or len(hand.plays) > len(DECK):
        damaged("A round needs four passes and at most 52 plays.")
    moves = [(seat, cards) for seat, cards in zip(SEATS, hand.passes, strict=True) if cards]
    moves += [(parse_seat(seat), (card,)) for seat, card in hand.plays]
    replayed = hand.before_pass()
    for seat, cards in moves:
        replayed = replayed.after(seat, [parse_card(card) for card in cards])
    if replayed != hand:
        damaged("A round's passes and plays do not fit each other.")


def _check_decision(decision: Decision, before: Hand) -> None:
    if not decision.options:
        damaged("A move has no options.")
    view = before.view(LEARNER)
    for option in decision.options:
        checked_move(view, option["cards"])
    if tuple(decision.verdict["cards"]) != decision.move:
        damaged("A verdict is on a move that was not made.")


def _check_first_try(tried: FirstTry, hand: Hand) -> None:
    """A first try may be on a line of play that was later undone."""
    before = tried.with_moves(hand)
    if before != hand.before_play(len(before.plays)):
        _check_moves(before)
    view = before.view(LEARNER)
    checked_move(view, parse_cards(tried.move, "cards"))
    if tried.turn != view.turn_number:
        damaged("A first try has the wrong turn.")
