"""Prior authorization tasks."""
