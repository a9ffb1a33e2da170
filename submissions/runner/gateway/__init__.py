"""Stands between a sandbox and its model provider: holds the key, pins the model, meters, caps."""
