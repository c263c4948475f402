"""Ideas about the jack of diamonds. None fits a game in which he does not count."""

from tutor.coach.concepts.point import CLEARLY, CardIdea, MoveIdea, Point, Points, wins_more
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import fact
from tutor.coach.situation import ABOVE_THE_JACK, Situation
from tutor.game.cards import DIAMONDS, JACK, Card, Move, in_suit, suit_of

FEW_GUARDS = 2
WIN, CATCH, GUARD, PASS = (
    "win-the-jack",
    "keep-a-jack-catcher",
    "guard-the-jack",
    "pass-or-keep-the-jack",
)


def go_for_him(at: Situation, card: Card) -> Points:
    if not at.can_win(card):
        return
    if at.jack_on_table:
        found = fact("takes_jack", sure=at.must_win(card))
        yield Point(found, WIN, Stake.JACK, 10, at.below(card))
    elif at.is_jack(card):
        found = fact("plays_jack", threats=() if at.must_win(card) else at.jack_threats)
        yield Point(found, WIN, Stake.JACK, 10)
    elif card in at.jack_catchers and at.behind:
        yield Point(fact("over_the_jack"), WIN, Stake.JACK, 7, support=_catches_him_now)
    elif at.jack_mine and not at.jack_threats:
        found = fact("gets_in_for_jack")
        yield Point(found, WIN, Stake.JACK, 8, set(at.legal) - {JACK}, wins_more)


def prepare_for_him(at: Situation, card: Card) -> Points:
    if at.is_jack(card) or not (at.jack_mine or at.jack_out):
        return
    if at.role == "lead" and at.jack_threats and suit_of(card) == DIAMONDS:
        found = fact("draws_jack_threats", threats=at.jack_threats)
        yield Point(found, WIN, Stake.JACK, 8, at.other_suits(card))
    kept = tuple(high for high in at.jack_catchers if high != card)
    found = fact("stays_in_the_hunt", mine=at.jack_mine, catchers=kept)
    yield Point(found, WIN, Stake.JACK, 3, at.legal, _wins_him_more, is_remote=True)


def lets_him_go(at: Situation, card: Card) -> Points:
    if at.jack_on_table and not at.must_win(card):
        found = fact("misses_jack", sure=not at.can_win(card))
        yield Point(found, WIN, Stake.JACK, 8, at.higher_cards(card))
    elif at.is_jack(card) and not at.must_win(card):
        threats = at.jack_threats if at.can_win(card) else ()
        yield Point(fact("loses_jack", threats=threats), WIN, Stake.JACK, 10)
    elif at.jack_mine and not at.is_jack(card):
        yield Point(fact("jack_waits"), WIN, Stake.JACK, 5, [JACK])


def spends_what_he_needs(at: Situation, card: Card) -> Points:
    others = at.other_suits(card)
    if card in at.jack_catchers:
        yield Point(fact("spends_jack_catcher"), CATCH, Stake.JACK, 9, others | set(at.below(card)))
    elif suit_of(card) == DIAMONDS and at.jack_catchers:
        found = fact("bares_jack_catcher", catchers=at.jack_catchers)
        yield Point(found, CATCH, Stake.JACK, 7, others)
    elif suit_of(card) == DIAMONDS and at.jack_threats and card != JACK:
        yield Point(fact("bares_jack", threats=at.jack_threats), GUARD, Stake.JACK, 9, others)
    elif at.jack_mine and suit_of(card) != DIAMONDS and at.height(card) > 0.5:
        lower = [low for low in at.legal if at.height(low) < at.height(card) and low != JACK]
        yield Point(fact("spends_way_in"), WIN, Stake.JACK, 5, lower)


def pass_or_keep_him(at: Situation, move: Move) -> Points:
    kept = tuple(card for card in ABOVE_THE_JACK if card in at.view.hand and card not in move)
    if at.jack_mine and JACK in move:
        guards = len(at.mine[DIAMONDS]) - 1
        if kept or guards <= FEW_GUARDS:
            found = fact("passes_jack", catchers=kept, guards=guards)
            yield Point(found, PASS, Stake.POINTS, 8.5, cards=(JACK,))
    elif at.jack_mine:
        yield Point(fact("keeps_jack"), PASS, Stake.JACK, 6)
    elif at.jack_out and kept:
        yield Point(fact("keeps_jack_catcher", catchers=kept), CATCH, Stake.JACK, 6)


def passes_what_he_needs(at: Situation, move: Move) -> Points:
    diamonds, seat = in_suit(move, DIAMONDS), at.view.receiver
    catchers = tuple(card for card in move if card in at.jack_catchers)
    if at.jack_mine and JACK in move:
        yield Point(fact("gives_jack_away", seat=seat), PASS, Stake.JACK, 10, cards=(JACK,))
    elif catchers:
        found = fact("passes_jack_catcher", cards=catchers, seat=seat)
        yield Point(found, CATCH, Stake.JACK, 9, cards=catchers)
    elif diamonds and (at.jack_mine or at.jack_out):
        found = fact("passes_diamonds", cards=diamonds, mine=at.jack_mine)
        concept = GUARD if at.jack_mine else CATCH
        yield Point(found, concept, Stake.JACK, 8, support=_keeps_more_diamonds, cards=diamonds)


def _keeps_more_diamonds(contrast: Contrast) -> bool:
    return len(in_suit(contrast.better, DIAMONDS)) < len(in_suit(contrast.worse, DIAMONDS))


def _catches_him_now(contrast: Contrast) -> bool:
    return contrast.good.jack_this_trick > contrast.bad.jack_this_trick


def _wins_him_more(contrast: Contrast) -> bool:
    return contrast.good.jack - contrast.bad.jack >= CLEARLY / 2


MERITS: tuple[CardIdea, ...] = (go_for_him, prepare_for_him)
FLAWS: tuple[CardIdea, ...] = (lets_him_go, spends_what_he_needs)
PASS_MERITS: tuple[MoveIdea, ...] = (pass_or_keep_him,)
PASS_FLAWS: tuple[MoveIdea, ...] = (passes_what_he_needs,)
