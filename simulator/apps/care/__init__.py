"""The care management server's apps."""
