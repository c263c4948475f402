"""What hints gain by knowing the opponents, over hints that assume good players."""

from tutor.advisor.players import WEAKER_PLAYERS
from tutor.coach.coach import Coach
from tutor.lab.arena import estimate
from tutor.lab.followed_hints import follow_hints, seeded_hand

HANDS = 600


def run(scale: float, seed: int) -> None:
    count = max(2, round(HANDS * scale))
    print(f"South follows every hint against three bots, on the same {count} deals; 95% intervals.")
    for level in (players.level for players in WEAKER_PLAYERS):
        knowing, assuming = (
            [follow_hints(Coach(), seeded_hand(n, seed), level, told).margin for n in range(count)]
            for told in (level, None)
        )
        saved = estimate([before - now for now, before in zip(knowing, assuming, strict=True)])
        print(
            f"{level}: margin {estimate(knowing).points()} knowing the table, "
            f"{estimate(assuming).points()} assuming good players; saved {saved.points()}",
            flush=True,
        )
