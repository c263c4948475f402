"""Ideas about the queen of spades, in play."""

from tutor.coach.clues import queen_unlikely_behind
from tutor.coach.concepts import tricks
from tutor.coach.concepts.point import CardIdea, Point, Points
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import fact
from tutor.coach.situation import CATCHERS, Situation, is_low_spade
from tutor.game.cards import QUEEN, SPADES, Card, suit_of

WELL_GUARDED = 3
ALL_BUT_HOPELESS = 0.92


def be_rid_of_her(at: Situation, card: Card) -> Points:
    if card != QUEEN:
        return
    higher = tuple(high for high in CATCHERS if high in at.out[SPADES])
    if at.role == "discard":
        found = fact("throws_queen", gift=tricks.gift(at, QUEEN))
        yield Point(found, "discard-the-queen", Stake.POINTS, 10)
    elif at.stays_under(QUEEN):
        found = fact("drops_queen", top=at.top, gift=tricks.gift(at, QUEEN))
        yield Point(found, "drop-the-queen", Stake.POINTS, 10)
    elif not at.must_win(QUEEN):
        where = at.known.where_any(higher)
        found = fact("offers_queen", higher=higher, where=where, sure=not at.can_win(QUEEN))
        yield Point(found, "drop-the-queen", Stake.QUEEN, 9, support=_may_be_taken)
    if at.role != "discard" and not at.stays_under(QUEEN):
        yield Point(fact("queen_cheaply"), "take-it-now", Stake.LATER, 8, support=_is_doomed)


def shed_a_catcher(at: Situation, card: Card) -> Points:
    if card not in CATCHERS or not at.queen_out:
        return
    if at.role == "lead" and len(at.guards) > 1:
        return
    concept, weight, guards = "shed-a-catcher", 9.5, len(at.guards)
    if at.role == "discard":
        found, weight = fact("throws_catcher", guards=guards), 9.5 if guards < 4 else 6
    elif at.stays_under(card):
        found = fact("catcher_goes", why=fact("under", card=card, top=at.top))
    elif at.queen_behind:
        found, weight = fact("risks_catcher", why=queen_unlikely_behind(at), guards=guards), 8
    else:
        why = tricks.no_queen_falls(at, SPADES) if at.behind else fact("last_to_play")
        found = fact("catcher_goes", why=why)
        concept = "remember-your-pass" if at.behind and QUEEN in at.view.passed else concept
    yield Point(found, concept, Stake.POINTS, weight, [c for c in at.legal if c not in CATCHERS])


def smoke_out(at: Situation, card: Card) -> Points:
    if not at.queen_out or not is_low_spade(card):
        return
    if at.role == "follow" and at.queen_behind and at.catchers and at.goes_over(card):
        yield Point(fact("cannot_catch"), "queen-catcher", Stake.THIS_TRICK, 7, at.catchers)
    if at.role != "lead":
        return
    others = [*at.other_suits(card), *at.catchers]
    if at.out[SPADES] == (QUEEN,):
        yield Point(fact("forces_queen"), "smoke-out", Stake.POINTS, 10, others)
    elif at.catchers and len(at.guards) < WELL_GUARDED:
        yield Point(fact("cannot_catch", forces=True), "safe-lead", Stake.POINTS, 6, others)
    else:
        found = fact("smokes_out", where=at.known.where(QUEEN), big=at.catchers)
        yield Point(found, "smoke-out", Stake.POINTS, 8.8, others, aside=True)
    if lower := at.lower_cards(card):
        yield Point(fact("higher_spade_first"), "smoke-out", Stake.POINTS, 7, lower)


def use_long_spades(at: Situation, card: Card) -> Points:
    """With the queen in hand, the other spades are in no danger from her."""
    if not at.queen_mine or suit_of(card) != SPADES or card == QUEEN or at.role == "discard":
        return
    left = len(at.out[SPADES])
    if at.role == "lead" and 0 < left <= len(at.mine[SPADES]):
        found = fact("draws_spades", left=left)
        yield Point(found, "count-the-guards", Stake.POINTS, 6, at.other_suits(card))
    if at.role == "follow":
        yield Point(fact("keeps_her_back"), "hold-the-queen", Stake.QUEEN, 7, [QUEEN])


def wins_her_own_trick(at: Situation, card: Card) -> Points:
    if card == QUEEN and at.role != "discard" and at.can_win(QUEEN):
        higher = tuple(high for high in CATCHERS if high in at.out[SPADES])
        found = fact("own_queen", sure=at.must_win(QUEEN), higher=higher)
        yield Point(found, "hold-the-queen", Stake.QUEEN, 10)


def catches_her(at: Situation, card: Card) -> Points:
    if card in CATCHERS and at.queen_behind and at.role != "discard" and at.can_win(card):
        seats = at.queen_behind if at.role == "follow" else ()
        found = fact("catches_queen", where=at.known.where(QUEEN), seats=seats)
        concept = "remember-your-pass" if QUEEN in at.view.passed else "queen-catcher"
        yield Point(found, concept, Stake.THIS_TRICK, 10)


def keeps_the_danger(at: Situation, card: Card) -> Points:
    if at.queen_mine and card != QUEEN and (at.role == "discard" or at.stays_under(QUEEN)):
        concept = "discard-the-queen" if at.role == "discard" else "drop-the-queen"
        yield Point(
            fact("keeps_queen", guards=len(set(at.guards) - {card})),
            concept,
            Stake.QUEEN,
            8,
            [QUEEN],
        )
    if at.queen_out and at.role != "lead" and card not in CATCHERS:
        found = fact("keeps_catcher", guards=len(set(at.guards) - {card}))
        yield Point(found, "shed-a-catcher", Stake.QUEEN, 6.5, at.catchers)


def she_can_wait(at: Situation, card: Card) -> Points:
    if at.role != "discard":
        return
    others, spades = at.other_suits(card), len(at.mine[SPADES]) - 1
    if card == QUEEN and (not at.out[SPADES] or spades >= min(2, len(at.out[SPADES]))):
        found = fact("queen_can_wait", left=len(at.out[SPADES]), spades=spades)
        yield Point(found, "count-the-guards", Stake.POINTS, 8, others)
        yield Point(found, "count-the-guards", None, 8, others)
    elif card in CATCHERS and at.queen_out and at.catchers[1:] and len(at.guards) < WELL_GUARDED:
        twin = next(other for other in CATCHERS if other != card)
        yield Point(fact("has_an_equal", twin=twin), "count-the-guards", None, 7, others)
    elif card in CATCHERS and at.queen_out and len(at.guards) >= 2:
        found = fact("catcher_can_wait", guards=len(at.guards))
        yield Point(found, "count-the-guards", None, 7, others)


def spends_a_guard(at: Situation, card: Card) -> Points:
    exposed = (QUEEN,) if at.queen_mine else at.catchers if at.queen_out else ()
    is_guard = is_low_spade(card) or (at.queen_mine and card in CATCHERS)
    if exposed and is_guard and at.out[SPADES] and at.role != "follow":
        left = len(at.mine[SPADES]) - len(exposed) - 1
        leads_to_come = len(at.out[SPADES]) - at.queen_out - (at.role == "lead")
        if left >= min(leads_to_come, WELL_GUARDED + 1):
            return
        found = fact("spends_guard", big=exposed, left=left, queen=at.queen_mine)
        weight = 9 if left < WELL_GUARDED else 6.5
        yield Point(found, "keep-your-guards", Stake.POINTS, weight, at.other_suits(card))


def lets_her_holder_off(at: Situation, card: Card) -> Points:
    if at.role == "lead" and at.queen_out and suit_of(card) != SPADES:
        found = fact("helps_her_holder")
        yield Point(found, "smoke-out", Stake.QUEEN, 4, () if at.catchers else at.guards)


def _may_be_taken(contrast: Contrast) -> bool:
    return contrast.good.queen_this_trick < ALL_BUT_HOPELESS


def _is_doomed(contrast: Contrast) -> bool:
    good, bad = contrast.good, contrast.bad
    return min(good.queen, bad.queen) > 0.7 and bad.hearts > good.hearts


MERITS: tuple[CardIdea, ...] = (be_rid_of_her, shed_a_catcher, smoke_out, use_long_spades)
FLAWS: tuple[CardIdea, ...] = (
    wins_her_own_trick,
    catches_her,
    keeps_the_danger,
    she_can_wait,
    spends_a_guard,
    lets_her_holder_off,
)
