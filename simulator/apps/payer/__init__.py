"""The health plan's utilization management apps."""
