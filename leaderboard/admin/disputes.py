from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from leaderboard.admin.desk import Desk
from leaderboard.models import Dispute


class AnswerForm(forms.ModelForm[Dispute]):
    status = forms.ChoiceField(
        choices=[choice for choice in Dispute.Status.choices if choice[0] != Dispute.Status.OPEN],
        widget=forms.RadioSelect,
        help_text="Upholding changes no score by itself: mend the check or the task, then rescore the entry.",
    )
    answer = forms.CharField(widget=forms.Textarea({"rows": 5}), help_text="Published with the dispute.")


@admin.register(Dispute)
class DisputeAdmin(Desk[Dispute]):
    editable = True
    form = AnswerForm
    list_display = ["check_name", "trial", "raised_by", "raised_at", "status"]
    list_filter = ["status"]
    list_select_related = ["trial", "raised_by"]
    search_fields = ["check_name", "trial__task_name", "reason"]
    readonly_fields = ["trace", "check_name", "finding", "raised_by", "raised_at", "reason"]
    fields = [*readonly_fields, "status", "answer"]
    actions = ["discard"]

    def trace(self, dispute: Dispute) -> str:
        trial = dispute.trial
        return format_html('<a href="{}">{}: {}</a>', trial.get_absolute_url(), trial.entry, trial)

    def finding(self, dispute: Dispute) -> str:
        scorecard = dispute.trial.record.scorecard
        checks = (
            [check for check in scorecard.checks if check.name == dispute.check_name] if scorecard else []
        )
        rows = (
            (check.outcome, check.expected or "not stated", check.found or "not stated") for check in checks
        )
        return format_html_join("", "{}. Expected: {}. Found: {}.", rows) or "It is gone since a rescore."

    def save_model(self, request: HttpRequest, obj: Dispute, form: Any, change: bool) -> None:
        obj.answered_at = timezone.now()
        obj.save()

    @admin.action(description="Discard without publishing")
    def discard(self, request: HttpRequest, disputes: QuerySet[Dispute]) -> None:
        self.apply(request, disputes, "Discarded", lambda dispute: disputes.filter(pk=dispute.pk).delete())
