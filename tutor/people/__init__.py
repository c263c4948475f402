"""Who a learner is, and moving what is theirs: guests, accounts, export and import."""
