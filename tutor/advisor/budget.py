"""How hard to search. It is counted in playouts, not seconds, so that an answer repeats."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Budget:
    first_deals: int
    """Every candidate is played out on this many deals (half as many for a pass)."""
    most_deals: int
    playouts: int
    """No further round starts if it would take the total past this. A pass gets less."""
    pilot_deals: int
    """Dealt only to learn where the unseen cards probably lie. As many chains are then kept."""
    passes: int
    """How many passes are candidates."""

    def share(self, effort: float) -> "Budget":
        """For a second table. Deals shrink less than playouts, as every chance rests on them."""
        return replace(
            self,
            first_deals=round(self.first_deals * effort**0.5),
            most_deals=round(self.most_deals * effort**0.5),
            playouts=round(self.playouts * effort),
            pilot_deals=round(self.pilot_deals * effort**0.5),
        )


QUICK = Budget(first_deals=32, most_deals=64, playouts=300, pilot_deals=0, passes=5)
STANDARD = Budget(first_deals=96, most_deals=1024, playouts=3400, pilot_deals=96, passes=10)
DEEP = Budget(first_deals=1024, most_deals=6144, playouts=30000, pilot_deals=1024, passes=24)
