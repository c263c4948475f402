"""Concepts about shooting the moon and stopping one."""

from dataclasses import replace

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PassPredicate, PlayPredicate, Swap
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, PENALTY_CARDS, Card, in_suit, rank_of, suit_of

OUTSIDE_CHANCE = 0.05
FAIR_CHANCE = 0.12
REAL_THREAT = 0.035
UNSEEN_THREAT = 0.08
"""Until someone has two points, talk of a moon needs more behind it."""
STOPPER_RANK = 10
LONG_SUIT = 6
MOST_ABOVE_A_STOPPER = 2


def block_by_winning(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role == "discard" or at.stays_under(better) or not _others_can_shoot(at):
        return None
    if not at.sole_taker and not at.points:
        return None
    sure = at.must_win(better) and (at.points or better in PENALTY_CARDS)
    if sure and at.sole_taker:
        merit = say("{}, which ends any moon.", phrases.in_trick(at, better))
    else:
        merit = say("{} can win a point, which would stop a moon.", holding.your(better))
    return replace(
        _block(at, worse, merit, SHARP),
        expects=lambda c: (
            _threatened(c) and c.wins_less < -0.1 and c.good.trick_points > c.bad.trick_points + 0.2
        ),
    )


def split_the_points(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role != "discard" or better not in PENALTY_CARDS or worse in PENALTY_CARDS:
        return None
    if not at.top or at.sole_taker not in at.view.others or at.top.seat == at.sole_taker:
        return None
    merit = say("{}. Once the points are split, nobody can shoot.", phrases.gift(at, better))
    return _block(at, worse, merit, SHARP + 0.1)


def lead_to_split(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role != "lead" or suit_of(better) != HEARTS or suit_of(worse) == HEARTS:
        return None
    if not at.sole_taker or not _others_can_shoot(at):
        return None
    merit = say("Leading {} gives someone else a chance to win a heart.", holding.the(better))
    return _block(at, worse, merit, USUAL)


def keep_a_stopper(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(worse)
    if not _others_can_shoot(at) or not at.out[suit]:
        return None
    stopper = at.mine[suit][-1]
    if (
        at.height(stopper) < 0.6
        or stopper == better
        or (stopper in PENALTY_CARDS and suit != HEARTS)
    ):
        return None
    if worse == stopper:
        if not at.sole_taker and at.higher_out(stopper) > MOST_ABOVE_A_STOPPER:
            return None
        merit = say("Playing {} keeps {} to win a point later.", *map(holding.the, (better, worse)))
        fault = say("Without {}, you may have no way to stop a moon.", holding.the(worse))
    elif suit != suit_of(better) and at.role != "follow":
        if not 0 < at.higher_out(stopper) <= len(at.below(stopper)):
            return None
        merit = say("Playing {} leaves {} protected.", holding.the(better), holding.your(stopper))
        fault = say(
            "You need {} to play under higher cards, so that {} can stop a moon.",
            holding.the(worse),
            holding.the(stopper),
        )
    else:
        return None
    return Finding(
        "keep-a-stopper",
        Stake.THEIR_MOON,
        merit,
        fault,
        _threat(at),
        weight=USUAL + 0.1 * (suit == HEARTS) if at.sole_taker else BROAD - 0.1,
        expects=_threatened,
    )


def starve_the_shooter(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role != "discard" or worse not in PENALTY_CARDS or better in PENALTY_CARDS:
        return None
    if not at.top or not _others_can_shoot(at) or at.sole_taker not in (None, at.top.seat):
        return None
    return Finding(
        "spot-the-shooter",
        Stake.THEIR_MOON,
        setting=_threat(at),
        merit=say("Throwing {} saves your point card for another player.", holding.the(better)),
        fault=say("{}, which helps a moon along.", phrases.gift(at, worse)),
        weight=USUAL + 0.05,
        expects=_threatened,
    )


def mind_the_shooter(at: Situation, better: Card, worse: Card) -> Finding | None:
    """The threat is plain to see, though how this card meets it is not."""
    if at.role == "discard" and better in PENALTY_CARDS:
        return None
    if not at.sole_taker or not _others_can_shoot(at):
        return None
    return Finding(
        "spot-the-shooter",
        Stake.THEIR_MOON,
        setting=_threat(at),
        merit=say("Playing {} keeps more hope of stopping a moon.", holding.the(better)),
        fault=say("Playing {} makes a moon easier.", holding.the(worse)),
        weight=BROAD,
        expects=_threatened,
    )


def shoot_the_moon(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.sole_taker != at.view.seat and any(at.view.penalties.values()):
        return None
    if at.role == "discard" or at.stays_under(better):
        merit = say("Playing {} saves your stronger cards for the moon.", holding.the(better))
        if rank_of(better) > rank_of(worse):
            merit = say("Playing {} gets rid of a weak spot for the moon.", holding.the(better))
    elif suit_of(better) == suit_of(worse) and rank_of(better) < rank_of(worse):
        merit = say("Playing {} keeps {} to win a later trick.", *map(holding.the, (better, worse)))
    elif at.must_win(better) and at.must_win(worse):
        merit = say("Win with {} first, and save {}.", *map(holding.the, (better, worse)))
    elif at.must_win(better):
        merit = say("{} wins the trick and keeps you in control.", holding.your(better))
    else:
        merit = say("{} is your best try for the moon.", holding.your(better))
    if at.role == "discard" and worse in PENALTY_CARDS:
        fault = say("{}, which ends your moon.", phrases.gift(at, worse))
    elif at.points and at.stays_under(worse):
        fault = say("{}, so the points go elsewhere.", phrases.in_trick(at, worse))
    else:
        fault = say("Playing {} makes your moon harder.", holding.the(worse))
    points = at.view.penalties[at.view.seat]
    pays = table.your_moon_pays(at.view.rules)
    return Finding(
        "shoot-the-moon",
        Stake.OWN_MOON,
        merit,
        fault,
        say("{}, and {}.", table.you_have_every_point(points, at.view.rules), pays)
        if points
        else say("A moon is possible, and {}.", pays),
        weight=SHARP,
        expects=lambda c: (
            c.shooting or (points + at.points > 0 and c.good.own_moon >= OUTSIDE_CHANCE)
        ),
    )


def pass_for_the_moon(at: Situation, swap: Swap) -> Finding | None:
    if sum(map(rank_of, swap.give)) > sum(map(rank_of, swap.keep)) + 2 * len(swap.give):
        return None
    strongest = sorted((card for card in at.view.hand if card not in swap.better), key=rank_of)[-3:]
    strength = holding.your(*strongest)
    suit, cards = max(at.mine.items(), key=lambda held: len(set(held[1]) - set(swap.better)))
    if len(set(cards) - set(swap.better)) >= LONG_SUIT:
        strength = holding.long_suit(suit, len(cards))
    return Finding(
        "shoot-the-moon",
        Stake.OWN_MOON,
        setting=say("With {}, you have some chance of the moon.", strength),
        merit=say("Passing {} leaves the better hand for a moon.", holding.the(*swap.better)),
        fault=say("You would want {} to win tricks.", holding.the(*swap.keep)),
        weight=SHARP,
        expects=lambda c: c.good.own_moon >= FAIR_CHANCE,
    )


def pass_keeps_a_stopper(at: Situation, swap: Swap) -> Finding | None:
    kept = [card for card in at.mine[HEARTS] if card not in swap.better]
    if not kept or rank_of(kept[-1]) < STOPPER_RANK:
        return None
    stopper = kept[-1]
    given = [card for card in in_suit(swap.give, HEARTS) if rank_of(card) < rank_of(stopper)]
    if given and not any(rank_of(c) < rank_of(stopper) for c in in_suit(swap.worse, HEARTS)):
        merit = say(
            "Passing {} gives {} a heart that {} can beat, which spoils a moon.",
            holding.the(given[0]),
            table.player(at.view.receiver),
            holding.your(stopper),
        )
    elif stopper in swap.keep:
        merit = say("Keep {}: winning one heart trick stops a moon.", holding.the(stopper))
    else:
        return None
    fault = say("Passing {} does less to stop a moon.", holding.the(*swap.keep))
    if stopper in swap.keep:
        fault = say("Passing {} gives away your best defence against a moon.", holding.the(stopper))
    return Finding("keep-a-stopper", Stake.THEIR_MOON, merit, fault, weight=SHARP)


def pass_a_middle_heart(at: Situation, swap: Swap) -> Finding | None:
    middling = [card for card in in_suit(swap.give, HEARTS) if rank_of(card) <= STOPPER_RANK]
    if not middling or any(rank_of(c) <= rank_of(middling[0]) for c in in_suit(swap.worse, HEARTS)):
        return None
    return Finding(
        "keep-a-stopper",
        Stake.THEIR_MOON,
        merit=say(
            "Passing {} gives {} a heart that is hard to win with, which can spoil a moon.",
            holding.the(middling[0]),
            table.player(at.view.receiver),
        ),
        fault=say("Passing {} does less to stop a moon.", holding.the(*swap.keep)),
        weight=BROAD,
    )


def _block(at: Situation, worse: Card, merit: Text, weight: float) -> Finding:
    fault = say("Playing {} leaves more room for a moon.", holding.the(worse))
    return Finding(
        "block-the-moon", Stake.THEIR_MOON, merit, fault, _threat(at), weight, _threatened
    )


def _others_can_shoot(at: Situation) -> bool:
    return at.sole_taker in at.view.others or not any(at.view.penalties.values())


def _threatened(contrast: Contrast) -> bool:
    is_seen = max(contrast.evaluation.view.penalties.values()) > 1
    least = REAL_THREAT if is_seen else UNSEEN_THREAT
    return contrast.bad.other_moon - contrast.good.other_moon >= least


def _threat(at: Situation) -> Text:
    if not at.sole_taker:
        return NOTHING
    points = at.view.penalties[at.sole_taker]
    return say("{}.", table.has_every_point(at.sole_taker, points, at.view.rules))


PLAYING: tuple[PlayPredicate, ...] = (
    block_by_winning,
    split_the_points,
    lead_to_split,
    keep_a_stopper,
    starve_the_shooter,
    mind_the_shooter,
    shoot_the_moon,
)
PASSING: tuple[PassPredicate, ...] = (pass_for_the_moon, pass_keeps_a_stopper, pass_a_middle_heart)
