"""Everything that a reason may assert. Each claim is data first, so that a test can check it."""
