"""Learning the policy by self-play."""
