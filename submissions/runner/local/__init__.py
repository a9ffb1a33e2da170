"""Trials on the user's own machine: `chibench run`, `play` and `call`."""


class LocalError(Exception):
    """Something that the user can put right. The message says how."""
