"""Practice that follows the learner: their own mistakes, puzzles and counting."""
