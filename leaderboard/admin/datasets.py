from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from leaderboard.admin.desk import Desk
from leaderboard.curation import candidates
from leaderboard.curation.statistics import suspect_checks
from leaderboard.models import Candidate, Dataset, Trial
from leaderboard.models.datasets import DIFFICULTY_CHOICES, DOMAIN_CHOICES
from leaderboard.task_results import Pool

MOST_AT_ONCE = 25


class CountForm(forms.Form):
    count = forms.IntegerField(initial=3, min_value=1, max_value=MOST_AT_ONCE, help_text="Each is audited.")


class GenerateForm(CountForm):
    domain = forms.ChoiceField(choices=[("", "Any"), *DOMAIN_CHOICES], required=False)
    difficulty = forms.ChoiceField(choices=[("", "Any"), *DIFFICULTY_CHOICES], required=False)


class ReleaseForm(forms.Form):
    name = forms.RegexField(
        r"^[a-z0-9][a-z0-9._-]*\Z",
        max_length=80,
        help_text="Such as open-v2: small letters, digits, . _ and -",
    )
    note = forms.CharField(label="What changed", widget=forms.Textarea({"rows": 3}), max_length=2000)
    private = forms.BooleanField(
        required=False, help_text="A version of a private dataset always starts private."
    )


def suspects_table(dataset: Dataset, trials: QuerySet[Trial]) -> str:
    context = {"dataset": dataset, "suspects": suspect_checks(trials)}
    return render_to_string("admin/leaderboard/suspects.html", context)


@admin.register(Dataset)
class DatasetAdmin(Desk[Dataset]):
    editable = True
    list_display = ["name", "released_at", "parent", "private", "next_release"]
    readonly_fields = ["name", "note", "parent", "checksum", "released_at", "next_release", "suspects"]
    fields = [*readonly_fields[:-1], "private", "members", "suspects"]
    actions = ["generate", "release"]

    def next_release(self, dataset: Dataset) -> str:
        if not dataset.runnable:
            return "Its tasks are gated."
        return format_html(
            '<a href="{}?dataset__id__exact={}">{} tasks, {} retired</a>; '
            '<a href="{}?dataset__id__exact={}">{} candidates, {} accepted</a>',
            *(reverse("admin:leaderboard_task_changelist"), dataset.pk),
            *(dataset.tasks.count(), dataset.tasks.exclude(retired_because="").count()),
            *(reverse("admin:leaderboard_candidate_changelist"), dataset.pk),
            *(
                dataset.candidates.count(),
                dataset.candidates.filter(status=Candidate.Status.ACCEPTED).count(),
            ),
        )

    @admin.display(description="Checks that nearly everyone fails")
    def suspects(self, dataset: Dataset) -> str:
        return suspects_table(dataset, Pool(dataset).trials)

    @admin.action(description="Generate candidates")
    def generate(self, request: HttpRequest, datasets: QuerySet[Dataset]) -> HttpResponse | None:
        given = self.ask(request, datasets, "Generate", GenerateForm)
        if isinstance(given, HttpResponse):
            return given
        done = f"Candidates generated: {given['count']}"
        self.apply(request, datasets, done, lambda dataset: candidates.generate(dataset, **given))
        return redirect("admin:leaderboard_candidate_changelist")

    @admin.action(description="Release a new version")
    def release(self, request: HttpRequest, datasets: QuerySet[Dataset]) -> HttpResponse | None:
        given = self.ask(request, datasets, "Release", ReleaseForm)
        if isinstance(given, HttpResponse):
            return given

        def release(dataset: Dataset) -> None:
            candidates.release(dataset, given["name"], given["note"], given["private"] or dataset.private)

        self.apply(request, datasets, f"Released as {given['name']}. {given['note']}", release)
        return None
