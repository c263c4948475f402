"""A round written down in a style chosen by chance, as someone at the table might write it."""

import random

from tests.positions import lopsided_deal, states
from tutor.game.cards import in_suit
from tutor.game.deal import random_deal
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.game.seats import HOLD, SEAT_NAMES, SEATS, clockwise_from, passes_to, receives_from
from tutor.game.words import SUIT_NAMES, SUIT_SYMBOLS, card_name

RANK_WORDS = dict(zip("TJQKA", ["10", "jack", "queen", "king", "ace"], strict=True))
CARDS = [
    str,
    str.lower,
    card_name,
    lambda card: card[0] + card[1].lower(),
    lambda card: card.replace("T", "10"),
    lambda card: SUIT_SYMBOLS[card[1]] + card_name(card)[:-1],
    lambda card: f"{card_name(card)[:-1]} {SUIT_SYMBOLS[card[1]]}\ufe0f",
    lambda card: f"{RANK_WORDS.get(card[0], card[0])} of {SUIT_NAMES[card[1]]}s",
]
NAMES = ["Mum", "Dad", "Kath", "Jack", "Aunt May", "Zoë", "Ed", "Player 2", "Sam", "Jules", "Chad"]
TITLES = ["", "", "Friday at Gran's", "Hearts: round 3", "Kitchen table, last hand", "Date: 1/3/24"]
WINNERS = ["", "", " ({} wins)", " - won by {}", " -> {}", ", {} takes it", " [winner: {}]"]
POINTS = ["", "", " ({} pts)", ", {} points", " +{}"]
NUMBERS = ["", "{}. ", "{}) ", "Trick {}: ", "T{} ", "#{} ", "{} - "]
PASSES = [
    "Direction: {way}\nPassed: {out}\nReceived: {back}",
    "Pass: {way}\nGave: {out}\nGot: {back}",
    "Passed {way}: {out}\nReceived from {giver}: {back}",
    "I passed {out} to the {way} and got {back}.",
    "I gave {taker} the {out}. {giver} passed me {back}.",
    "Passed {out} to {taker}, received {back} from {giver}",
    "Pass {way}: {out} -> {back}",
    "We passed {way}. I sent {out} and was given {back}",
]
NO_PASSES = ["Direction: hold", "No pass", "Pass: none", "Hold hand", "There was no pass this time"]
TALLIES = ["{}={}", "{} {}", "{}: {},", "{} = {};"]


def played_round(seed):
    rng = random.Random(seed)
    rules = rng.choice([Rules(), Rules(moon="subtract", target=50)])
    scores = rng.choice([(0, 0, 0, 0), tuple(rng.randrange(-26, 100) for _ in SEATS)])
    deal = rng.choice([random_deal, random_deal, lopsided_deal])
    *_, hand = states(seed, rules=rules, scores=scores, deal=deal)
    return SeatedHand(hand, rng.choice(SEATS))


def seen(seated):
    """All that a review rests on."""
    return [(hand.view(seated.seat), move) for hand, move in seated.hand.decisions(seated.seat)]


class Writer:
    def __init__(self, seated, seed):
        self.hand, self.seat, self.rng = seated.hand, seated.seat, random.Random(seed)
        pick = self.rng.choice
        self.card, self.ranks_alone = pick(CARDS), pick([False, False, True])
        names = dict(zip(SEATS, self.rng.sample(NAMES, 4), strict=True))
        self.names = pick([dict(zip(SEATS, SEATS, strict=True)), SEAT_NAMES, names])
        self.has_names = self.names is names
        self.called = self.names | pick([{}, {self.seat: pick(["Me", "You", "I", "me"])}])

    def text(self):
        pick = self.rng.choice
        top = [self._seats(), self._pass(), self._holding(), self._rules(), self._totals()]
        self.rng.shuffle(top)
        tricks = pick([self._led, self._led, self._owned, self._table])()
        lines = [pick(TITLES), *top, *tricks, self._result()]
        return pick(["\n", "\r\n", "\n\n"]).join(filter(None, lines))

    def _seats(self):
        forms = ["Seat: {}", "I was {}", "I sat {}", "My seat: {}", "Me = {}"]
        line = self.rng.choice(forms).format(SEAT_NAMES[self.seat])
        pairs = ", ".join(f"{seat}={self.names[seat]}" for seat in SEATS)
        return line + f"\nPlayers: {pairs}" * self.has_names

    def _pass(self):
        way = self.hand.direction
        if way == HOLD:
            return self.rng.choice(NO_PASSES)
        return self.rng.choice(PASSES).format(
            way=way,
            out=", ".join(map(self.card, self.hand.passed(self.seat))),
            back=" ".join(map(self.card, self.hand.received(self.seat))),
            taker=self.called[passes_to(self.seat, way)],
            giver=self.called[receives_from(self.seat, way)],
        )

    def _holding(self):
        start = self.rng.choice([self.hand.before_pass(), self.hand.before_play(0)])
        label = self.rng.choice(["Hand: ", "My hand: ", "I was dealt "])
        return self.rng.choice(["", label + holding(start.held(self.seat), self.rng)])

    def _rules(self):
        forms = ["Rules: moon=subtract target=50", "House rules: moon subtract, game to 50"]
        return "" if self.hand.rules == Rules() else self.rng.choice(forms)

    def _tally(self, labels, numbers):
        form = self.rng.choice(TALLIES)
        pairs = [form.format(self.called[s], n) for s, n in zip(SEATS, numbers, strict=True)]
        return f"{self.rng.choice(labels)} {' '.join(self.rng.sample(pairs, 4))}"

    def _totals(self):
        labels = ["Scores:", "Totals:", "Score so far:", "Totals before this round:", "Totals"]
        return self._tally(labels, self.hand.scores) * any(self.hand.scores)

    def _result(self):
        labels = ["Score:", "Result:", "Points:", "Final score:", "Scores:", ""]
        return self.rng.choice(["", self._tally(labels, self.hand.taken.values())])

    def _cards(self, trick):
        follows = [self.ranks_alone and card[1] == trick.suit for card in trick.cards]
        return {
            seat: card_name(card)[:-1] if at and follows[at] else self.card(card)
            for at, (seat, card) in enumerate(trick.plays)
        }

    def _lines(self, write):
        number, winner, points = map(self.rng.choice, (NUMBERS, WINNERS, POINTS))
        for trick in self.hand.tricks:
            notes = winner.format(self.called[trick.winning.seat])
            notes += points.format(self.hand.rules.scoring.points_in(trick.cards))
            yield number.format(trick.number) + write(trick) + notes

    def _led(self):
        lead, joint = self.rng.choice(["{}: ", "{} led ", "({}) "]), self.rng.choice(" ,;\t|-/")
        most = self.rng.choice([1, 13])
        return self._lines(
            lambda trick: (
                lead.format(self.called[trick.leader]) * (trick.number <= most)
                + joint.join(self._cards(trick).values())
            )
        )

    def _owned(self):
        form = self.rng.choice(["{0} {1}", "{0}: {1}", "{1} ({0})", "{0} played {1}", "{0}={1}"])
        order = self.rng.choice([None, None, SEATS])
        return self._lines(
            lambda trick: ", ".join(
                form.format(self.called[seat], self._cards(trick)[seat])
                for seat in order or clockwise_from(trick.leader)
            )
        )

    def _table(self):
        extras = self.rng.sample(["Trick", "Leader", "Winner", "Points"], self.rng.randrange(5))
        cut = self.rng.randint(0, len(extras))
        columns = [*extras[:cut], *self.rng.sample(SEATS, 4), *extras[cut:]]
        joint = self.rng.choice([",", ";", "\t", " | ", "   "])
        yield joint.join(self.called.get(column, column) for column in columns)
        for trick in self.hand.tricks:
            cells = self._cards(trick) | {
                "Trick": trick.number,
                "Leader": self.called[trick.leader],
                "Winner": self.called[trick.winning.seat],
                "Points": self.hand.rules.scoring.points_in(trick.cards),
            }
            yield joint.join(str(cells[column]) for column in columns)


def holding(cards, rng):
    suits = {s: [c[0] for c in in_suit(cards, s)[::-1]] for s in "SHDC"}
    void = rng.choice(["", "—", "-", "none", "void"])
    return rng.choice(
        [
            " ".join(map(rng.choice(CARDS), cards)),
            " ".join(f"{SUIT_SYMBOLS[s]} {' '.join(r) or void}" for s, r in suits.items()),
            " ".join(f"{SUIT_SYMBOLS[s]}{''.join(r)}" for s, r in suits.items()),
            ", ".join(f"{s}: {''.join(r) or void}" for s, r in suits.items()),
            ".".join("".join(ranks) or void for ranks in suits.values()),
            " ".join("".join(ranks) or "-" for ranks in suits.values()),
        ]
    ).replace("T", rng.choice(["T", "10"]))
