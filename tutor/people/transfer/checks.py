"""What rows from a file must mean: every game in it could have been played here."""

from typing import Any

from tutor.advisor.bots import parse_level
from tutor.coach.verdict import GRADES, Verdict
from tutor.errors import quoted
from tutor.game.cards import DECK, parse_card, parse_cards
from tutor.game.hand import Hand
from tutor.game.legality import checked_move
from tutor.game.rules import parse_rules
from tutor.game.scoring import by_seat, parse_moon_choice, parse_scores
from tutor.game.seats import LEARNER, SEATS, parse_direction, parse_seat
from tutor.game.view_parsing import parse_view
from tutor.people.transfer.rows import damaged, is_number, is_text
from tutor.play.opponents import PLANS
from tutor.store.models import Decision, Drill, FirstTry, Game, StoredHand

STABILITY_DAYS = (0.001, 36500)
DIFFICULTY = (1, 10)


def check_game(game: Game) -> None:
    parse_level(game.level)
    game.rules = parse_rules(game.rules).to_json()
    if not isinstance(game.tag, dict) or not isinstance(game.plans, dict):
        damaged("A game's tag and plans must be objects.")
    if any(seat not in SEATS or plan not in PLANS for seat, plan in game.plans.items()):
        damaged("A game gives a player an unknown plan.")


def check_hand(stored: StoredHand) -> None:
    """`stored` must be the last hand of its game so far."""
    _check_start(stored)
    hand = stored.hand
    _check_moves(hand)
    if stored.moon_choice is not None:
        parse_moon_choice(stored.moon_choice)
        if not (hand.is_over and hand.shooter and hand.rules.moon == "choose"):
            damaged("A moon is scored in a round that has none to choose for.")
    phase = stored.match.phase
    if (stored.finished_at is None) != (stored.match.hand_scores is None):
        damaged("A round's end does not fit its cards.")
    if (
        (phase == "pass" and hand.passes[SEATS.index(LEARNER)])
        or (phase == "play" and hand.turn != LEARNER)
        or (phase == "moon_choice" and hand.shooter != LEARNER)
    ):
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
    if (
        view.seat != LEARNER
        or not STABILITY_DAYS[0] <= drill.stability <= STABILITY_DAYS[1]
        or not DIFFICULTY[0] <= drill.difficulty <= DIFFICULTY[1]
    ):
        damaged(f"The drill {quoted(drill.concept)} is not one that can be practised.")


def _check_start(stored: StoredHand) -> None:
    parse_direction(stored.direction)
    if not isinstance(stored.scores, list) or len(stored.scores) != len(SEATS):
        damaged("A round needs four scores.")
    parse_scores(by_seat(tuple(stored.scores)))
    game = stored.game
    if stored.number != len(game.hands):
        damaged(f"Round {len(game.hands)} of a game is numbered {stored.number}.")
    if stored.number > 1 and (
        game.is_side_game or game.hands[-2].match.next_hand(stored.dealt.deal).hand != stored.dealt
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
    if not isinstance(decision.options, list) or not decision.options:
        damaged("A move has no options.")
    view = before.view(LEARNER)
    verdict, *options = map(_checked_verdict, [decision.verdict, *decision.options])
    for option in options:
        checked_move(view, option.cards)
    if verdict.cards != decision.move:
        damaged("A verdict is on a move that was not made.")
    decision.verdict = verdict.to_json()
    decision.options = [option.to_json() for option in options]


def _checked_verdict(stored: Any) -> Verdict:
    try:
        verdict = Verdict.from_json(stored)
    except (KeyError, TypeError):
        damaged("A verdict is incomplete.")
    parse_cards(verdict.cards + verdict.versus, "cards")
    if not (
        verdict.grade in GRADES
        and all(map(is_number, (verdict.loss, verdict.uncertainty, verdict.expected)))
        and all(map(is_text, (verdict.concept, verdict.reason, verdict.short)))
        and type(verdict.for_score) is type(verdict.follows_tip) is bool
    ):
        damaged("A verdict has a value of the wrong kind.")
    return verdict


def _check_first_try(tried: FirstTry, hand: Hand) -> None:
    """A first try may be on a line of play that was later undone."""
    before = tried.with_moves(hand)
    if before != hand.before_play(len(before.plays)):
        _check_moves(before)
    view = before.view(LEARNER)
    checked_move(view, parse_cards(tried.move, "cards"))
    if tried.turn != view.turn_number or tried.grade not in GRADES or tried.loss < 0:
        damaged("A first try has the wrong turn, grade or cost.")
