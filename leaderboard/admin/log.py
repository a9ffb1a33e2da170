from django.contrib import admin
from django.contrib.admin.models import LogEntry

from leaderboard.admin.desk import Desk


@admin.register(LogEntry)
class LogAdmin(Desk[LogEntry]):
    """Everything that curators have done."""

    list_display = ["action_time", "user", "content_type", "object_repr", "what"]
    list_filter = [("content_type", admin.RelatedOnlyFieldListFilter)]
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message", "user__username"]

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()
