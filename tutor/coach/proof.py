"""The one piece of evidence from the playouts that best backs a reason."""

from tutor.advisor.players import GOOD_PLAYERS
from tutor.coach.claims import chances, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts.score import highest_total
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.moon_sign import moon_warning
from tutor.coach.situation import Situation
from tutor.game.cards import Move
from tutor.game.scoring import QUEEN_POINTS

CERTAIN = 0.985
WORTH_SAYING = 0.75
LEAST_DIFFERENCE = 0.04


class Proof:
    """Evidence about a contrast, told from the side of `move`."""

    def __init__(self, at: Situation, contrast: Contrast, move: Move) -> None:
        self.at, self.contrast, self.move = at, contrast, move
        sides = [(contrast.better, contrast.good), (contrast.worse, contrast.bad)]
        (_, self.mine), (self.versus, self.theirs) = sides[:: 1 if move == contrast.better else -1]

    def of(self, stake: Stake) -> Text:
        """Nothing when round words would not tell the two moves apart."""
        if stake is Stake.THIS_TRICK:
            return self._this_trick()
        if stake is Stake.THEIR_MOON:
            return self._their_moon()
        if stake is Stake.OWN_MOON:
            return self._chances("own_moon")
        if stake is Stake.JACK:
            return self._chances("jack")
        if stake is Stake.GAME:
            return self._chances("win_game") or self._chances("ends_game")
        amounts = self.contrast.amounts
        if stake is Stake.POINTS and amounts[Stake.THIS_TRICK] > amounts[Stake.LATER]:
            return self._this_trick()
        if stake is Stake.QUEEN or 2 * amounts[Stake.QUEEN] > amounts[Stake.POINTS] > 0:
            return (
                self._chances("queen")
                if self.contrast.bad.queen > self.contrast.good.queen
                else NOTHING
            )
        return self._hearts()

    def strongest(self) -> Text:
        """For when no concept applies."""
        stakes = sorted(Stake, key=self.contrast.share, reverse=True)
        told = (self.of(stake) for stake in stakes if self.contrast.share(stake) > 0.25)
        return next(filter(None, told), NOTHING)

    def game_lost(self) -> Text:
        return self._chances("loses_game")

    def score_note(self) -> Text:
        """For a verdict that weighs the game as well as the round."""
        return say(
            "{}, so the grade also weighs your chance of winning.",
            table.began_on(*highest_total(self.at)),
        )

    def _chances(self, event: str, values: tuple[float, float] | None = None) -> Text:
        mine, theirs = values or (getattr(self.mine, event), getattr(self.theirs, event))
        if (
            chances.how_often(mine) == chances.how_often(theirs)
            or abs(mine - theirs) < LEAST_DIFFERENCE
        ):
            return NOTHING
        return say("{}.", chances.chances(event, self.move, self.versus, mine, theirs))

    def _this_trick(self) -> Text:
        contrast = self.contrast
        good, bad, moves = contrast.good, contrast.bad, (contrast.worse, contrast.better)
        if not self.at.behind or bad.queen_this_trick > CERTAIN:
            return NOTHING
        queen = QUEEN_POINTS * (bad.queen_this_trick - good.queen_this_trick)
        if queen > max(0.55, 0.4 * contrast.amounts[Stake.THIS_TRICK]):
            if good.queen_this_trick < 1 - CERTAIN:
                return say("{}.", chances.chance("queen_this_trick", *moves, bad.queen_this_trick))
            return self._chances("queen_this_trick")
        is_all_cost = bad.jack_this_trick < 1 - CERTAIN
        if is_all_cost and bad.trick_points >= WORTH_SAYING > 3 * good.trick_points:
            return say("{}.", chances.trick_costs(*moves, bad.trick_points))
        return self._chances("win_trick") if contrast.wins_less > 0 else NOTHING

    def _their_moon(self) -> Text:
        seat = self.at.sole_taker
        if seat and seat != self.at.view.seat:
            told = self._chances(seat, (self.mine.moon_by[seat], self.theirs.moon_by[seat]))
        else:
            told = self._chances("other_moon")
        return told

    def threat(self) -> Text:
        """For a reason about something else, given while the table shows a moon warning."""
        warning = moon_warning(self.at.view)
        if not warning:
            return NOTHING
        seat = warning.seat
        return say("{}.", chances.chance(seat, self.move, self.versus, self.mine.moon_by[seat]))

    def moon_price(self) -> Text:
        """Weaker players do not try for a moon, so the words must not suggest that they do."""
        price = table.their_moon_costs(self.at.view.rules)
        if self.contrast.evaluation.players is GOOD_PLAYERS:
            return say("{}.", price)
        return say("Even by accident, {}.", price)

    def _hearts(self) -> Text:
        if self.contrast.bad.hearts - self.contrast.good.hearts < WORTH_SAYING:
            return NOTHING
        extra = self.mine.hearts - self.theirs.hearts
        return say("{}.", chances.more_hearts(self.move, self.versus, extra))
