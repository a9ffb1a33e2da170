from leaderboard.admin import candidates, datasets, disputes, log, tasks

__all__ = ["candidates", "datasets", "disputes", "log", "tasks"]
