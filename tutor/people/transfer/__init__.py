"""Moving progress: out to a file, in from a file, and from one learner to another."""
