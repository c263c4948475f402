"""Looking back at a finished hand or game, from the verdicts that its moves were given."""
