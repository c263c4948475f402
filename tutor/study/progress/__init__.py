"""What the stored first tries say about a learner."""
