"""Proving a task set and the verifier against each other."""
