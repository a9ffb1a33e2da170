from django.contrib import admin

from leaderboard.admin import candidates, datasets, disputes, log, tasks

__all__ = ["candidates", "datasets", "disputes", "log", "tasks"]

# The lists are wide.
admin.site.enable_nav_sidebar = False
admin.site.index_title = "Curation"
