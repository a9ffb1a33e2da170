"""The arena: one agent plays the provider and another the payer, and they meet only through the world."""

DATASET = "arena-v1"
