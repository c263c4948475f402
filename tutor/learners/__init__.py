"""What is stored about each learner, and the operations that change it."""
