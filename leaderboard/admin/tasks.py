from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from leaderboard.admin.datasets import CountForm, suspects_table
from leaderboard.admin.desk import Desk, ReasonForm
from leaderboard.curation import candidates
from leaderboard.curation.dossier import dossier
from leaderboard.curation.statistics import PASS_RATE, discriminations
from leaderboard.datasets import task_set_of
from leaderboard.models import Task, Trial
from leaderboard.task_results import Pool, comparable_entries
from leaderboard.templatetags.figures import UNKNOWN, percent


@admin.register(Task)
class TaskAdmin(Desk[Task]):
    list_display = [
        "name",
        "title",
        "dataset",
        "difficulty",
        "pass_rate",
        "discrimination",
        "retired",
    ]
    list_filter = ["dataset", "domain", "difficulty", ("retired_because", admin.EmptyFieldListFilter)]
    list_select_related = ["dataset"]
    search_fields = ["name", "title"]
    fields = ["dataset", "domain", "difficulty", "retired_because", "pass_rate", "suspects", "contents"]
    actions = ["grow", "revise", "retire", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Task]:
        trials = Trial.objects.filter(
            entry__in=comparable_entries().filter(scripted=False),
            entry__board__dataset=OuterRef("dataset"),
            task_name=OuterRef("name"),
        )
        rates = trials.values("task_name").annotate(rate=PASS_RATE).values("rate")
        return super().get_queryset(request).annotate(rate=Subquery(rates))

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        listing = super().get_changelist_instance(request)
        pools = {task.dataset_id: task.dataset for task in listing.result_list}
        found = {
            pk: discriminations(Pool(dataset).trials.filter(entry__scripted=False))
            for pk, dataset in pools.items()
        }
        for task in listing.result_list:
            task.discrimination = found[task.dataset_id].get(task.name)
        return listing

    @admin.display(ordering="rate")
    def pass_rate(self, task: Any) -> str:
        return percent(task.rate)

    def discrimination(self, task: Any) -> str:
        return UNKNOWN if task.discrimination is None else f"{task.discrimination:+.2f}"

    def retired(self, task: Task) -> str:
        return task.retired_because[:60]

    @admin.display(description="Checks that nearly everyone fails")
    def suspects(self, task: Task) -> str:
        return suspects_table(task.dataset, Pool(task.dataset).trials.filter(task_name=task.name))

    def contents(self, task: Task) -> str:
        if not task.dataset.runnable:
            return "Gated."
        return dossier(task.dataset, task_set_of(task.dataset).task(task.name))

    @admin.action(description="Grow new tasks like it")
    def grow(self, request: HttpRequest, tasks: QuerySet[Task]) -> HttpResponse | None:
        given = self.ask(request, tasks, "Grow", CountForm)
        if isinstance(given, HttpResponse):
            return given
        done = f"Candidates grown like it: {given['count']}"
        self.apply(request, tasks, done, lambda task: candidates.grow_like(task, given["count"]))
        return redirect("admin:leaderboard_candidate_changelist")

    @admin.action(description="Revise for the next release")
    def revise(self, request: HttpRequest, tasks: QuerySet[Task]) -> HttpResponse:
        self.apply(request, tasks, "Copied to the candidates, to be edited there", candidates.revise)
        return redirect("admin:leaderboard_candidate_changelist")

    @admin.action(description="Retire")
    def retire(self, request: HttpRequest, tasks: QuerySet[Task]) -> HttpResponse | None:
        given = self.ask(request, tasks, "Retire", ReasonForm)
        if isinstance(given, HttpResponse):
            return given
        reason = given["reason"]
        self.apply(request, tasks, f"Retired. {reason}", lambda task: candidates.retire(task, reason))
        return None

    @admin.action(description="Take back its retirement")
    def restore(self, request: HttpRequest, tasks: QuerySet[Task]) -> None:
        self.apply(request, tasks, "No longer retired", lambda task: candidates.retire(task, ""))
