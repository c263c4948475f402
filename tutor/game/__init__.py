"""The rules of Hearts: cards, a hand, a match and what one seat can see. No I/O."""
