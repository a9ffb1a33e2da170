from leaderboard.admin import disputes, log

__all__ = ["disputes", "log"]
