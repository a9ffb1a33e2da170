"""A task grows from a seed: true facts, then documents that state them in prose, then expectations."""
