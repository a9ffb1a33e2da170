"""Runs one trial: a harness in a sandbox, its model behind a metering gateway. Free of Django."""
