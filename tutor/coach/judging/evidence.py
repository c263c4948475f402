"""What backs a reason: counting where it settles the matter, and otherwise the playouts' odds."""

from tutor.advisor.search import Evaluation
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.judging.weighing import apart
from tutor.coach.situation import Situation
from tutor.game.cards import Move, suit_of
from tutor.game.scoring import QUEEN_POINTS

LEAST_DIFFERENCE = 0.07
LEAST_RATIO = 1.25
NEAR_ENDS = 0.02
WORTH_SAYING = 0.75


def _more_points(at: Situation, evaluation: Evaluation, move: Move) -> int | None:
    """That the seat is sure to take from here, where no moon or jack blurs the figure."""
    score, view = evaluation.sure_score(move), at.view
    if score is None or at.jack_mine or at.jack_out or at.jack_on_table:
        return None
    more = score - view.taken[view.seat]
    return more if more == 0 or (more > 0 and not at.rival_may_shoot) else None


def counted_out(at: Situation, evaluation: Evaluation, better: Move, worse: Move) -> Fact | None:
    """What is true of the last tricks in every layout. `worse` may be empty."""
    score, card = evaluation.sure_score(better), better[0]
    if score is not None and at.may_shoot and score <= -QUEEN_POINTS:
        return fact("sure_moon", card=card)
    mine = _more_points(at, evaluation, better)
    theirs = _more_points(at, evaluation, worse) if worse else None
    if mine is not None and theirs is not None and mine != theirs:
        return fact("sure_totals", card=card, more=mine, other=worse[0], others=theirs)
    if mine == 0 and not at.view.rules.scoring.is_settled(at.view.won):
        return fact("sure_clear", card=card)
    if worse and evaluation.is_ending_proved and evaluation.outdoes(better, worse):
        return fact("only_worse", card=card, other=worse[0])
    return None


def wins_once(at: Situation, evaluation: Evaluation, better: Move, worse: Move) -> Fact | None:
    """With two cards left, the high one wins this trick or the last, whichever is cheaper."""
    if at.role != "follow" or len(at.view.hand) != 2:
        return None
    low, high = at.view.hand
    now, later = (_more_points(at, evaluation, (card,)) for card in (high, low))
    if not (now and later and now != later and at.stays_under(low) and at.must_win(high)):
        return None
    if not at.is_exit(low) or (now < later) != (better == (high,)):
        return None
    where = at.known.where_any(at.out[suit_of(high)])
    return fact(
        "wins_once", high=high, low=low, now=now, later=later, where=where, wait=later < now
    )


def odds(at: Situation, contrast: Contrast, stake: Stake | None) -> Fact | None:
    """The one chance that best shows this stake, if round words tell the two moves apart."""
    good, bad, amounts = contrast.good, contrast.bad, contrast.amounts
    if stake is Stake.THEIR_MOON:
        seat = at.sole_taker
        chances = (good.moon_by[seat], bad.moon_by[seat]) if seat else None
        return _odds(contrast, fact("their_moon", seat=seat), "other_moon", chances)
    if stake in (Stake.OWN_MOON, Stake.JACK, Stake.GAME):
        event = {Stake.OWN_MOON: "own_moon", Stake.JACK: "jack", Stake.GAME: "win_game"}[stake]
        return _odds(contrast, fact(event), event)
    if 2 * amounts[Stake.QUEEN] > amounts[Stake.POINTS] > 0:
        return _odds(contrast, fact("queen"), "queen")
    return None


def strongest_odds(at: Situation, contrast: Contrast) -> Fact | None:
    """For when no idea explains the gap."""
    stakes = sorted(Stake, key=contrast.share, reverse=True)
    told = (odds(at, contrast, stake) for stake in stakes if contrast.share(stake) > 0.25)
    if found := next(filter(None, told), None):
        return found
    extra = contrast.bad.hearts - contrast.good.hearts
    return _sides(fact("saves_hearts", hearts=extra), contrast) if extra >= WORTH_SAYING else None


def game_lost(contrast: Contrast) -> Fact | None:
    return _odds(contrast, fact("loses_game"), "loses_game")


def _odds(
    contrast: Contrast, event: Fact, field: str, chances: tuple[float, float] | None = None
) -> Fact | None:
    good, bad = chances or (getattr(contrast.good, field), getattr(contrast.bad, field))
    low, high = sorted((good, bad))
    is_apart = high - low > LEAST_DIFFERENCE and (high > LEAST_RATIO * low or high - low > 0.11)
    if not is_apart or (low < NEAR_ENDS and high > 1 - NEAR_ENDS):
        return None
    return _sides(fact("odds", event=event, good=good, bad=bad), contrast)


def _sides(found: Fact, contrast: Contrast) -> Fact:
    better, worse = contrast.better, contrast.worse
    is_pass = len(better) > 1
    return found.having(
        card=apart(better, worse),
        other=apart(worse, better),
        moves=(better, worse),
        passing=is_pass,
    )
