"""Apps that more than one server offers."""
