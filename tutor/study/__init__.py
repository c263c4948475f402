"""What a learner studies: lessons, drills, puzzles, and the progress that they show."""
