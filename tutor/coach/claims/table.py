"""Facts about the trick on the table, the players and the score."""

from tutor.coach.claims.text import claim
from tutor.english import counted, listed
from tutor.game.cards import JACK, Card, Suit
from tutor.game.rules import Rules
from tutor.game.scoring import MOON_POINTS
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.tricks import Play
from tutor.game.words import SUIT_NAMES, card_name, card_names


def _shown(play: Play) -> str:
    return f"{SEAT_NAMES[play.seat]}'s {card_name(play.card)}"


def point_noun(jack: bool) -> str:
    """Beside the jack's bonus, a bare "point" could mean either."""
    return "penalty point" if jack else "point"


@claim
def player(seat: Seat) -> str:
    return SEAT_NAMES[seat]


@claim
def stays_under(card: Card, top: Play) -> str:
    return f"your {card_name(card)} stays under {_shown(top)}"


@claim
def both_stay_under(cards: tuple[Card, ...], top: Play) -> str:
    return f"your {card_names(cards)} both lose to {_shown(top)}"


@claim
def goes_over(card: Card, top: Play) -> str:
    return f"your {card_name(card)} goes above {_shown(top)}"


@claim
def wins_trick(card: Card, points: int, last: bool, jack: bool) -> str:
    """Certain to win. With it, the trick holds `points` in penalties, and maybe the `jack`."""
    prizes = ["this trick"]
    if jack and card != JACK:
        prizes.append("the J♦")
    if points:
        prizes.append(f"{'' if last else 'at least '}{counted(points, point_noun(jack))}")
    return f"your {card_name(card)} wins {listed(prizes)}"


@claim
def trick_holds(points: int, jack: bool) -> str:
    if jack:
        penalty = counted(points, point_noun(jack)) if points else "no penalty"
        return f"this trick holds the J♦ and {penalty}"
    if points:
        return f"this trick already holds {counted(points, 'point')}"
    return "this trick has no points in it"


@claim
def first_trick(points_allowed: bool) -> str:
    if points_allowed:
        return "everyone can usually follow suit on the first trick"
    return "points almost never fall on the first trick"


@claim
def play_last() -> str:
    return "you play last"


@claim
def play_after(seats: tuple[Seat, ...]) -> str:
    verb = "plays" if len(seats) == 1 else "play"
    return f"{listed(SEAT_NAMES[seat] for seat in seats)} still {verb} after you"


@claim
def void_behind(seat: Seat, suit: Suit, trick: int) -> str:
    return f"{SEAT_NAMES[seat]}, still to play, had no {SUIT_NAMES[suit]}s on trick {trick}"


@claim
def gives_points(card: Card, seat: Seat, points: int, certain: bool) -> str:
    """`seat` is ahead in the trick; `certain` when nobody can overtake."""
    gift, name = counted(points, "point"), SEAT_NAMES[seat]
    if certain:
        return f"your {card_name(card)} gives {name} {gift}"
    return f"your {card_name(card)} puts {gift} on a trick that {name} is winning so far"


@claim
def still_holds(seat: Seat, cards: tuple[Card, ...]) -> str:
    return f"{SEAT_NAMES[seat]} still holds the {card_names(cards)} that you passed"


@claim
def passed_you(seat: Seat, cards: tuple[Card, ...]) -> str:
    return f"{SEAT_NAMES[seat]} passed you the {card_names(cards)}"


@claim
def gets_pass(seat: Seat, after_you: bool) -> str:
    when = "after" if after_you else "before"
    return f"{SEAT_NAMES[seat]} gets your pass and usually plays {when} you"


@claim
def has_every_point(seat: Seat, points: int, rules: Rules) -> str:
    return f"{SEAT_NAMES[seat]} has taken {_every_point(points, rules)} so far"


@claim
def you_have_every_point(points: int, rules: Rules) -> str:
    return f"you have {_every_point(points, rules)} so far"


def _every_point(points: int, rules: Rules) -> str:
    noun = point_noun(rules.jack_of_diamonds)
    return f"the only {noun}" if points == 1 else f"all {points} {noun}s"


@claim
def their_moon_costs(rules: Rules) -> str:
    cost = {
        "add": f"a moon adds {MOON_POINTS} to your score",
        "subtract": f"a moon takes {MOON_POINTS} off the shooter's score",
        "choose": f"a moon puts you {MOON_POINTS} further behind the shooter",
    }[rules.moon]
    return f"{cost}, apart from the jack" if rules.jack_of_diamonds else cost


@claim
def your_moon_pays(rules: Rules) -> str:
    taking = f"taking every {point_noun(rules.jack_of_diamonds)}"
    return {
        "add": f"{taking} gives the others {MOON_POINTS} each",
        "subtract": f"{taking} cuts your score by {MOON_POINTS}",
        "choose": f"{taking} gains you {MOON_POINTS} on everyone",
    }[rules.moon]


@claim
def queen_left_hearts_unbroken() -> str:
    return "in this game the Q♠ did not break hearts"


@claim
def breaks_hearts(card: Card) -> str:
    return f"your {card_name(card)} breaks hearts"


@claim
def rival(seat: Seat, theirs: int, yours: int) -> str:
    """The lowest of the other three, by the totals before this hand."""
    role = "has the low score" if theirs < yours else "is your closest rival"
    return f"{SEAT_NAMES[seat]} {role}, {theirs} to your {yours}"


@claim
def near_target(seat: Seat | None, total: int, target: int) -> str:
    """The total before this hand. None is the seat being coached."""
    return f"the game ends at {target}, and {began_on(seat, total).words}"


@claim
def began_on(seat: Seat | None, total: int) -> str:
    return f"{SEAT_NAMES[seat] if seat else 'you'} began this round on {total}"


@claim
def you_lead_game(leading: bool) -> str:
    """With the points taken so far in this hand counted in."""
    return "you have the lowest score" if leading else "you are not in the lead"
