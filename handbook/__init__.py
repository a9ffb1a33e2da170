"""The fictional plan's handbook: policies as data, role manuals, and the skill folder made of both."""
