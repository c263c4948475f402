"""Concepts about the jack of diamonds. None fits a game in which he does not count."""

from tutor.coach.claims import holding, jack, table
from tutor.coach.claims.text import Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PassPredicate, PlayPredicate, Swap
from tutor.coach.situation import ABOVE_THE_JACK, Situation
from tutor.game.cards import DIAMONDS, JACK, Card, in_suit, rank_of, suit_of

FEW_GUARDS = 2
CLEARLY = 0.1
LIKELY = 0.5


def take_the_jack(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.jack_on_table or not at.goes_over(better) or rank_of(better) < rank_of(worse):
        return None
    if at.stays_under(worse):
        fault = say("{}, so the jack goes to someone else.", phrases.in_trick(at, worse))
    else:
        fault = say("{} is easier to beat.", holding.the(worse))
    wins = "{}." if at.must_win(better) else "{}, so it may win the jack."
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{}, and {}.", jack.jack_on_table(), jack.bonus()),
        merit=say(wins, phrases.in_trick(at, better)),
        fault=fault,
        weight=SHARP + 0.2,
    )


def cash_the_jack(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.is_jack(better) or not (at.role == "lead" or at.goes_over(better)):
        return None
    if at.must_win(JACK):
        merit = say("{}, and {}.", phrases.in_trick(at, JACK), jack.bonus())
    else:
        merit = say("{}, but this is a good time to try him.", jack.jack_threats(at.jack_threats))
    return Finding(
        "win-the-jack",
        Stake.JACK,
        merit,
        say("If you play {}, your jack may not get so good a chance again.", holding.the(worse)),
        weight=SHARP + 0.2,
    )


def hold_the_jack(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.is_jack(worse) or at.must_win(JACK):
        return None
    if at.top and not at.goes_over(JACK):
        fault = say("Played now, {}.", jack.gives_jack(at.top.seat, at.unbeatable(at.top.card)))
    else:
        fault = say("{}, so it is too soon to play him.", jack.jack_threats(at.jack_threats))
    return Finding(
        "win-the-jack",
        Stake.JACK,
        say("Playing {} saves your jack for a trick that he can win.", holding.the(better)),
        fault,
        weight=SHARP + 0.2,
    )


def draw_the_threats(at: Situation, better: Card, worse: Card) -> Finding | None:
    if at.role != "lead" or not at.jack_threats or JACK in (better, worse):
        return None
    if suit_of(better) != DIAMONDS or suit_of(worse) == DIAMONDS:
        return None
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{}.", jack.jack_threats(at.jack_threats)),
        merit=say("Leading {} helps to clear the way for your jack.", holding.the(better)),
        fault=say("Leading {} does less to make your jack a winner.", holding.the(worse)),
        is_a_plan=True,
    )


def get_in_to_lead_him(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.jack_mine or at.jack_threats or JACK in (better, worse):
        return None
    if not (at.role == "lead" or at.goes_over(better)) or at.height(better) < at.height(worse):
        return None
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{}, but he wins only if diamonds are led.", jack.jack_threats(())),
        merit=say("Winning with {} lets you lead him yourself.", holding.the(better)),
        fault=say("Playing {} may leave the lead to others.", holding.the(worse)),
        weight=SHARP,
        expects=lambda c: c.wins_less < -CLEARLY,
    )


def keep_a_way_in(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.jack_mine or suit_of(worse) == DIAMONDS or at.is_jack(better):
        return None
    if at.height(worse) <= max(LIKELY, at.height(better)):
        return None
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{} wins only if diamonds are led.", holding.your(JACK)),
        merit=say(
            "Playing {} keeps {} to win a later trick, so that you can lead him.",
            *map(holding.the, (better, worse)),
        ),
        fault=say("Without {}, it is harder to get the lead.", holding.the(worse)),
        weight=BROAD,
    )


def play_over_the_jack(at: Situation, better: Card, worse: Card) -> Finding | None:
    if better not in at.jack_catchers or worse in at.jack_catchers or not at.behind:
        return None
    if not (at.role == "lead" or at.goes_over(better)):
        return None
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{}, and {}.", jack.jack_out(), jack.bonus()),
        merit=say("Played now, {} if he falls on this trick.", jack.can_catch_jack(better)),
        fault=say("Playing {} is likelier to let him go to someone else.", holding.the(worse)),
        expects=lambda c: c.good.jack_this_trick > c.bad.jack_this_trick,
    )


def keep_a_catcher(at: Situation, better: Card, worse: Card) -> Finding | None:
    if worse not in at.jack_catchers:
        return None
    if better in at.jack_catchers and rank_of(better) > rank_of(worse):
        return None
    return Finding(
        "keep-a-jack-catcher",
        Stake.JACK,
        setting=say("{}, and {}.", jack.jack_out(), jack.bonus()),
        merit=say("If you play {}, {} later.", holding.the(better), jack.can_catch_jack(worse)),
        fault=say("Playing {} now uses up a diamond that beats the jack.", holding.the(worse)),
        weight=SHARP,
    )


def guard_the_catcher(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.jack_catchers or worse in at.jack_catchers:
        return None
    if suit_of(worse) != DIAMONDS or suit_of(better) == DIAMONDS:
        return None
    return Finding(
        "keep-a-jack-catcher",
        Stake.JACK,
        setting=say("{}, if you can wait for him.", jack.can_catch_jack(*at.jack_catchers)),
        merit=say("Playing {} saves your lower diamonds to wait with.", holding.the(better)),
        fault=say("Without {}, your catcher may be forced out too soon.", holding.the(worse)),
    )


def guard_the_jack(at: Situation, better: Card, worse: Card) -> Finding | None:
    if not at.jack_threats or worse == JACK:
        return None
    if suit_of(worse) != DIAMONDS or suit_of(better) == DIAMONDS:
        return None
    return Finding(
        "guard-the-jack",
        Stake.JACK,
        setting=say("{}.", jack.jack_threats(at.jack_threats)),
        merit=say("Playing {} saves your diamonds, so your jack can wait.", holding.the(better)),
        fault=say("Playing {} uses up a guard for the jack.", holding.the(worse)),
        weight=SHARP,
    )


def stay_in_the_hunt(at: Situation, better: Card, worse: Card) -> Finding | None:
    """The playouts win the jack more often, though no one card shows how."""
    if not (at.jack_mine or at.jack_out) or JACK in (better, worse):
        return None
    where = jack.jack_out() if at.jack_out else holding.your(JACK)
    return Finding(
        "win-the-jack",
        Stake.JACK,
        setting=say("{}, and {}." if at.jack_out else "{} matters: {}.", where, jack.bonus()),
        merit=say("Playing {} leaves you better placed to win the jack.", holding.the(better)),
        fault=say("Playing {} makes the jack harder to win.", holding.the(worse)),
        weight=BROAD - 0.2,
        expects=lambda c: c.good.jack - c.bad.jack >= CLEARLY,
    )


def keep_the_jack(at: Situation, swap: Swap) -> Finding | None:
    if not any(map(at.is_jack, swap.keep)):
        return None
    return Finding(
        "pass-or-keep-the-jack",
        Stake.JACK,
        setting=say("{}.", jack.bonus()),
        merit=say("Keep {}, and try to win a trick with him.", holding.the(JACK)),
        fault=say("Passing {} hands that chance to {}.", holding.the(JACK), _receiver(at)),
        weight=SHARP + 0.2,
    )


def pass_a_short_jack(at: Situation, swap: Swap) -> Finding | None:
    guards = len(at.mine[DIAMONDS]) - 1
    if not any(map(at.is_jack, swap.give)) or guards > FEW_GUARDS or not at.jack_threats:
        return None
    return Finding(
        "pass-or-keep-the-jack",
        Stake.POINTS,
        setting=say("{}. {}.", jack.jack_guards(guards), jack.jack_threats(at.jack_threats)),
        merit=say("Passing {} gives up less than it seems.", holding.the(JACK)),
        fault=say("If you keep {}, someone else is likely to win him.", holding.the(JACK)),
        weight=SHARP,
        expects=lambda c: c.bad.jack < LIKELY,
    )


def pass_him_to_catch_him(at: Situation, swap: Swap) -> Finding | None:
    kept = [card for card in ABOVE_THE_JACK if card in at.view.hand and card not in swap.better]
    if not any(map(at.is_jack, swap.give)) or not kept:
        return None
    return Finding(
        "pass-or-keep-the-jack",
        Stake.JACK,
        merit=say("If you pass the jack, {} later.", jack.can_catch_jack(*kept)),
        fault=say("Passing {} wins the jack less often.", holding.the(*swap.keep)),
    )


def pass_keeps_a_catcher(at: Situation, swap: Swap) -> Finding | None:
    catchers = [card for card in swap.keep if card in at.jack_catchers]
    if not catchers:
        return None
    return Finding(
        "keep-a-jack-catcher",
        Stake.JACK,
        setting=say("{}.", jack.bonus()),
        merit=say("Left in your hand, {}.", jack.can_catch_jack(*catchers)),
        fault=say("Passing {} helps {} to win the jack.", holding.the(*catchers), _receiver(at)),
        weight=SHARP,
    )


def pass_keeps_the_guards(at: Situation, swap: Swap) -> Finding | None:
    diamonds = in_suit(swap.keep, DIAMONDS)
    if len(diamonds) <= len(in_suit(swap.give, DIAMONDS)) or JACK in (*swap.better, *swap.worse):
        return None
    kept = holding.the(*diamonds)
    if at.jack_mine:
        concept, setting = "guard-the-jack", say("{}.", jack.jack_threats(at.jack_threats))
        merit = say("Keep {}: more diamonds let your jack wait for a trick he can win.", kept)
    elif at.jack_out and not set(diamonds) & set(at.jack_catchers):
        concept, setting = "keep-a-jack-catcher", say("{}.", jack.bonus())
        merit = say("Keep {}: more diamonds let you wait for the jack.", kept)
    else:
        return None
    fault = say("Passing {} makes the jack harder to win.", kept)
    return Finding(concept, Stake.JACK, merit, fault, setting, SHARP if at.jack_mine else USUAL)


def _receiver(at: Situation) -> Text:
    return table.player(at.view.receiver)


PLAYING: tuple[PlayPredicate, ...] = (
    take_the_jack,
    cash_the_jack,
    hold_the_jack,
    draw_the_threats,
    get_in_to_lead_him,
    keep_a_way_in,
    play_over_the_jack,
    keep_a_catcher,
    guard_the_catcher,
    guard_the_jack,
    stay_in_the_hunt,
)
PASSING: tuple[PassPredicate, ...] = (
    keep_the_jack,
    pass_a_short_jack,
    pass_him_to_catch_him,
    pass_keeps_a_catcher,
    pass_keeps_the_guards,
)
