"""Arena cases."""
