"""The deterministic layer. It reads the log and the final world, never the agent's own account."""
