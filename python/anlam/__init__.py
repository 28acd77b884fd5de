"""Rules that a person can read, learned by inductive logic programming."""
