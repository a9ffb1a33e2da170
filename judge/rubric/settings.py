"""The judge's defaults. Cheap to import."""

DEFAULT_MODEL = "claude-opus-4-7"
DEFAULT_VOTES = 1
# Odd, so that no trial is decided by a tie.
ALLOWED_VOTES = (1, 3, 5, 7, 9)
