from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join

from leaderboard.admin.desk import Desk, ReasonForm
from leaderboard.curation import candidates
from leaderboard.curation.dossier import dossier
from leaderboard.curation.editing import PARTS, CandidateForm
from leaderboard.models import Candidate

SHOWN = ["dataset", "grown_from", "domain", "difficulty", "status", "reason", "audit", "contents"]


@admin.register(Candidate)
class CandidateAdmin(Desk[Candidate]):
    editable = True
    form = CandidateForm
    list_display = ["name", "dataset", "domain", "difficulty", "grown_from", "sound", "status", "reason"]
    list_filter = ["status", "dataset", "domain", "difficulty"]
    list_select_related = ["dataset", "grown_from"]
    search_fields = ["name"]
    readonly_fields = SHOWN
    actions = ["accept", "reject"]

    def has_change_permission(self, request: HttpRequest, obj: Candidate | None = None) -> bool:
        frozen = obj is not None and obj.status == Candidate.Status.RELEASED
        return super().has_change_permission(request, obj) and not frozen

    def get_fieldsets(self, request: HttpRequest, obj: Candidate | None = None) -> Any:
        editing = ("Edit", {"fields": ["title", "instruction", *PARTS], "classes": ["collapse"]})
        return [(None, {"fields": SHOWN}), *([editing] if self.has_change_permission(request, obj) else [])]

    @admin.display(boolean=True, description="Passes the audit")
    def sound(self, candidate: Candidate) -> bool:
        return not candidate.problems

    def audit(self, candidate: Candidate) -> str:
        problems = format_html_join("", "<div>{}</div>", ((problem,) for problem in candidate.problems))
        return problems or "Sound: the oracle passes, and the idle agent and every fault fail."

    def contents(self, candidate: Candidate) -> str:
        return dossier(candidate.dataset, candidates.task_of(candidate))

    def save_model(self, request: HttpRequest, obj: Candidate, form: Any, change: bool) -> None:
        if form.task.checksum != candidates.task_of(obj).checksum:
            candidates.store(obj, form.task)
        if obj.problems:
            self.message_user(request, f"{obj} fails the audit: {obj.problems[0]}", messages.WARNING)

    @admin.action(description="Accept")
    def accept(self, request: HttpRequest, chosen: QuerySet[Candidate]) -> HttpResponse | None:
        return self._decide(request, chosen, "Accept", Candidate.Status.ACCEPTED)

    @admin.action(description="Reject")
    def reject(self, request: HttpRequest, chosen: QuerySet[Candidate]) -> HttpResponse | None:
        return self._decide(request, chosen, "Reject", Candidate.Status.REJECTED)

    def _decide(
        self, request: HttpRequest, chosen: QuerySet[Candidate], title: str, status: str
    ) -> HttpResponse | None:
        given = self.ask(request, chosen, title, ReasonForm)
        if isinstance(given, HttpResponse):
            return given
        done = f"{status.capitalize()}. {given['reason']}"
        self.apply(request, chosen, done, lambda each: candidates.decide(each, status, given["reason"]))
        return None
