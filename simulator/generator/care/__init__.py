"""Care management tasks."""
