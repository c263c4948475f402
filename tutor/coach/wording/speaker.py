"""Findings into a few sentences, in each voice."""

import re
from collections.abc import Iterable, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from tutor.coach.catalogue import CONCEPTS
from tutor.coach.facts import Fact, fact
from tutor.coach.judging.judgement import Finding, Judgement, Need
from tutor.coach.said import Said, Voices
from tutor.coach.wording.phrasebook import Filling, Form, phrases
from tutor.game.cards import JACK, QUEEN, Card, in_order
from tutor.game.rules import Rules
from tutor.game.scoring import JACK_POINTS, MOON_POINTS, QUEEN_POINTS
from tutor.game.seats import SEAT_NAMES, SEATS

MOST_WORDS = {"plain": 25, "full": 60}
ROOM_FOR_EXTRAS = 54
"""Context and odds are left out of a full reason that they would make longer than this."""
SENTENCE_START = re.compile(r"(?:^|(?<=[.?] ))[a-z]")
NAMES = tuple(SEAT_NAMES.values())
NAMES_THE_BETTER_MOVE = (
    "instead",
    "shade_worse",
    "better_here",
    "worse_against_good",
    "does_better",
)


class Line(NamedTuple):
    finding: Finding
    said: Said
    form: Form

    @property
    def length(self) -> int:
        return len(self.said.words.split())


class Speaker:
    """For one position. `role` is as `Situation` has it."""

    def __init__(self, role: str, rules: Rules) -> None:
        self._role = role
        self._common = {
            role: True,
            "act": fact("act"),
            "it": fact("it"),
            "Q": QUEEN,
            "J": JACK,
            "thirteen": QUEEN_POINTS,
            "moon": MOON_POINTS,
            "bonus": -JACK_POINTS,
            "moon_adds": rules.moon == "add",
            "moon_costs": fact("moon_costs"),
            "moon_pays": fact("moon_pays"),
        }

    def reason(self, judged: Judgement) -> Voices:
        return Voices(self._said(judged.findings, "plain"), self._said(judged.findings, "full"))

    def voices(self, facts: Sequence[Fact]) -> Voices:
        """The first fact, and as many more as there is room for."""
        findings = [Finding(f, Need.CONTEXT if at else Need.MAIN) for at, f in enumerate(facts)]
        return Voices(self._said(findings, "plain"), self._said(findings, "full"))

    def short(self, judged: Judgement) -> str:
        return self._line(judged.short, "full").words

    def question(self, concept: str, is_forced: bool = False, is_idle: bool = False) -> str:
        """What to think about. It `is_idle` where no legal move would be marked down."""
        if concept in CONCEPTS:
            return CONCEPTS[concept].question
        return self._line(fact("think", forced=is_forced, idle=is_idle), "full").words

    def ask(self, judged: Judgement, answer: Set[Card]) -> Said:
        """Points at the danger without naming any card of the `answer`."""
        asks = (self._line(f, "ask") for f in judged.dangers if "ask" in phrases()[f.kind])
        fitting = (said for said in asks if answer.isdisjoint(said.cards))
        return next(fitting, None) or Said(self.question(judged.concept))

    def lines(self, findings: Iterable[Finding], voice: Form) -> list[Line]:
        """The findings that there is room for, with their words."""
        kept = [
            finding
            for finding in findings
            if voice in phrases()[finding.fact.kind] and not (finding.aside and voice == "plain")
        ]
        forms: list[Form] = ["also" if finding.aside else voice for finding in kept]
        while True:
            lines = self._worded(kept, forms)
            # A finding is said more briefly before it is left out.
            weakest = max(reversed(range(len(kept))), key=lambda at: kept[at].need, default=0)
            is_extra = voice == "full" and bool(kept) and kept[weakest].need >= Need.CONTEXT
            most = ROOM_FOR_EXTRAS if is_extra else MOST_WORDS[voice]
            if len(kept) < 2 or sum(line.length for line in lines) <= most:
                return lines
            briefer = [
                at for at, line in enumerate(lines) if _can_be_briefer(line) and not is_extra
            ]
            is_main_alone = briefer and all(kept[at].need is Need.MAIN for at in briefer)
            if briefer and not (is_main_alone and kept[weakest].need > Need.BETTER_MOVE):
                forms[max(reversed(briefer), key=lambda at: kept[at].need)] = "plain"
            else:
                del kept[weakest], forms[weakest]

    def _worded(self, findings: Sequence[Finding], forms: Sequence[Form]) -> list[Line]:
        lines, is_named = [], False
        for finding, form in zip(findings, forms, strict=True):
            found = finding.fact.having(named=is_named)
            lines.append(Line(finding, self._line(found, form), form))
            is_last_named = found.kind != "shade_worse" or not found.slots["these"]
            is_named = (
                found.kind in NAMES_THE_BETTER_MOVE and is_last_named and self._role != "pass"
            )
        return lines

    def _said(self, findings: Sequence[Finding], voice: Form) -> Said:
        lines = self.lines(findings, voice)
        said = [line.said for line in lines]
        words = " ".join(part.words for part in said)
        if _praises_unnamed_move(findings, [line.finding for line in lines]):
            words = f"Better: {words if words.startswith(NAMES) else words[0].lower() + words[1:]}"
        return Said(
            words,
            in_order({card for part in said for card in part.cards}),
            tuple(seat for seat in SEATS if any(seat in part.seats for part in said)),
        )

    def _line(self, found: Fact, form: Form) -> Said:
        filling = Filling({**self._common, **found.slots}, form)
        words = SENTENCE_START.sub(lambda letter: letter[0].upper(), filling.words(found).strip())
        seats = tuple(seat for seat in SEATS if seat in filling.seats)
        return Said(words, in_order(filling.cards), seats)


def _praises_unnamed_move(findings: Sequence[Finding], kept: Sequence[Finding]) -> bool:
    """The better move's merit comes first, and there was no room to say whose merit it is."""
    return any(
        name.need is Need.BETTER_MOVE and kept[:1] == [merit] and "made" not in merit.fact.slots
        for name, merit in pairwise(findings)
    )


def _can_be_briefer(line: Line) -> bool:
    is_spare = line.finding.need > Need.CAVEAT and line.form == "full"
    return is_spare and "plain" in phrases()[line.finding.fact.kind]
