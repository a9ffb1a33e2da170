"""The practice's applications."""
