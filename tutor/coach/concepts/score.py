"""Concepts about the totals and the house rules. They apply to passes and plays alike."""

from tutor.advisor.winning import can_end_soon
from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, Move, suit_of
from tutor.game.scoring import added, by_seat
from tutor.game.seats import Seat

NOTICEABLE_POINTS = 0.5
NOTICEABLE_CHANCE = 0.04


def aim_at_the_leader(at: Situation, better: Move, worse: Move) -> Finding | None:
    if not _can_end(at):
        return None
    totals = by_seat(at.view.scores)
    rival = min(at.view.others, key=totals.__getitem__)
    if at.role == "pass" and rival != at.view.receiver:
        return None
    if at.top and at.top.seat == rival and at.view.points_in(worse) > at.view.points_in(better):
        return None
    name = table.player(rival)
    good, bad = phrases.both_moves(better, worse)

    def extra(contrast: Contrast) -> float:
        return contrast.good.points_to[rival] - contrast.bad.points_to[rival]

    return Finding(
        "aim-at-the-leader",
        Stake.GAME,
        setting=say("{}.", table.rival(rival, totals[rival], totals[at.view.seat])),
        merit=say("{} sends more points to {}, where they help you most.", good, name),
        fault=say("{} lets {} off more lightly.", bad, name),
        expects=lambda c: extra(c) >= NOTICEABLE_POINTS and c.good.win_game > c.bad.win_game,
        proof=lambda c: say(
            "On average, {}.", chances.more_points_to(rival, better, worse, extra(c))
        ),
    )


def mind_the_finish(at: Situation, better: Move, worse: Move) -> Finding | None:
    """The leader wants the game to end, and the others want it to go on."""
    lead = _lead(at)
    if not _can_end(at) or not lead:
        return None
    good, bad = phrases.both_moves(better, worse)
    wanted, sign = ("ends while you are ahead", 1) if lead > 0 else ("goes on", -1)
    risk = "gives the others longer to catch you" if lead > 0 else "risks ending it too soon"
    return Finding(
        "mind-the-finish",
        Stake.GAME,
        setting=say("{}. For now {}.", nearest_the_target(at), table.you_lead_game(lead > 0)),
        merit=say(f"{{}} makes it likelier that the game {wanted}.", good),
        fault=say(f"{{}} {risk}.", bad),
        expects=lambda c: sign * (c.good.ends_game - c.bad.ends_game) > NOTICEABLE_CHANCE,
    )


def moon_for_the_game(at: Situation, better: Move, worse: Move) -> Finding | None:
    """From behind, even an outside chance of the moon is worth more than a few points."""
    if (
        not _can_end(at)
        or _lead(at) >= 0
        or any(at.view.penalties[seat] for seat in at.view.others)
    ):
        return None
    good, bad = phrases.both_moves(better, worse)
    return Finding(
        "shoot-the-moon",
        Stake.GAME,
        setting=say("{}. For now {}.", nearest_the_target(at), table.you_lead_game(False)),
        merit=say("{} helps your chance of a moon, which could turn the game.", good),
        fault=say("{} makes a moon of your own harder.", bad),
        weight=SHARP + 0.4,
        expects=lambda c: c.wants_moon and c.good.own_moon - c.bad.own_moon > NOTICEABLE_CHANCE,
    )


def moon_by_house_rule(at: Situation, better: Move, worse: Move) -> Finding | None:
    """Where a moon is not simply added, it does not push anyone over the target."""
    rule = at.view.rules.moon
    if rule == "add" or not _can_end(at) or sum(map(bool, at.view.penalties.values())) > 1:
        return None
    good, bad = phrases.both_moves(better, worse)
    return Finding(
        "house-rules",
        Stake.THEIR_MOON,
        setting=say("Under this game's rules, {}.", table.their_moon_costs(at.view.rules)),
        merit=say("{} makes a moon less likely.", good),
        fault=say("{} risks handing a rival that lead late in the game.", bad),
        weight=USUAL + 0.15 if rule == "subtract" else BROAD,
        expects=lambda c: c.evaluation.for_score and c.bad.other_moon >= 0.1,
    )


def hearts_still_unbroken(at: Situation, better: Move, worse: Move) -> Finding | None:
    view = at.view
    if at.role != "discard" or view.hearts_broken or QUEEN not in view.played:
        return None
    if view.rules.lead_hearts_any_time:
        return None
    if suit_of(worse[0]) != HEARTS or suit_of(better[0]) == HEARTS or len(at.mine[HEARTS]) < 2:
        return None
    return Finding(
        "house-rules",
        Stake.LATER,
        setting=say("{}.", table.queen_left_hearts_unbroken()),
        merit=say("Throwing {} holds off heart leads a little longer.", holding.the(*better)),
        fault=say("{}, so they can be led at you.", table.breaks_hearts(worse[0])),
        weight=SHARP,
        expects=lambda c: c.bad.hearts > c.good.hearts,
    )


def highest_total(at: Situation) -> tuple[Seat | None, int]:
    """Who began the hand nearest the target, None for this seat; and on what."""
    totals = by_seat(at.view.scores)
    seat = max(totals, key=totals.__getitem__)
    return None if seat == at.view.seat else seat, totals[seat]


def totals_so_far(at: Situation) -> dict[Seat, int]:
    """With this round's points, and with a moon that is complete while the jack is still out."""
    view = at.view
    moon = "subtract" if view.rules.moon == "subtract" else "add"
    return by_seat(added(view.scores, view.rules.scoring.hand_scores(view.won, moon)))


def nearest_the_target(at: Situation) -> Text:
    return table.near_target(*highest_total(at), at.view.rules.target)


def _can_end(at: Situation) -> bool:
    return can_end_soon(at.view.scores, at.view.rules)


def _lead(at: Situation) -> int:
    now = totals_so_far(at)
    return min(now[seat] for seat in at.view.others) - now[at.view.seat]


PREDICATES = (
    aim_at_the_leader,
    mind_the_finish,
    moon_for_the_game,
    moon_by_house_rule,
    hearts_still_unbroken,
)
