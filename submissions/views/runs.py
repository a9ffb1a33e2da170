from collections import defaultdict
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from submissions import access
from submissions.forms.errors import shown_on
from submissions.forms.runs import ResumeForm, RunForm, SizeForm, SubYamlForm
from submissions.models import Run
from submissions.runner.harnesses.install import installed
from submissions.runner.sandbox import probe
from submissions.runs import lifecycle
from submissions.runs.progress import progress_of
from submissions.runs.starting import start


@sensitive_post_parameters()
@sensitive_variables()
@login_required
def new_run(request: HttpRequest, like: UUID | None = None) -> HttpResponse:
    user = access.signed_in(request)
    pasted = SubYamlForm(request.POST if "sub_yaml" in request.POST else None)
    if request.method == "POST" and not pasted.is_bound:
        form = RunForm(user, request.POST, files=request.FILES)
        if form.is_valid():
            with shown_on(form):
                return redirect(start(form.order(), user))
    elif pasted.is_valid():
        form = RunForm(user, initial=pasted.cleaned_data["sub_yaml"])
        if not any(harness.name == form.initial["agent"] for harness in installed()):
            messages.warning(request, f"{form.initial['agent']} is not an installed harness. Choose another.")
    else:
        form = RunForm(user, initial=_as_before(access.run_to_change(request, like)) if like else {})
    context = {"form": form, "pasted": pasted, "obstacle": probe(), "harnesses": installed()}
    return render(request, "submissions/new_run.html", context)


@login_required
@require_safe
def estimate(request: HttpRequest) -> HttpResponse:
    form, found = SizeForm(access.signed_in(request), request.GET), None
    if form.is_valid():
        # An unfinished form has no estimate, and its errors come when it is sent.
        with suppress(ValidationError):
            found = form.order().estimate()
    return render(request, "submissions/parts/estimate.html", {"estimate": found})


@login_required
@require_safe
def run_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    run = access.run_to_read(request, pk)
    return render(request, "submissions/run.html", _context(run) | {"form": ResumeForm(run)})


@login_required
@require_safe
def run_progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    run = access.run_to_read(request, pk)
    if run.state != Run.State.RUNNING:
        return HttpResponseClientRefresh()
    return render(request, "submissions/parts/progress.html", _context(run))


@sensitive_post_parameters()
@sensitive_variables()
@login_required
@require_POST
def resume(request: HttpRequest, pk: UUID) -> HttpResponse:
    run = access.run_to_change(request, pk)
    if run.state != Run.State.PAUSED:
        return redirect(run)
    form = ResumeForm(run, request.POST)
    if form.is_valid():
        with shown_on(form):
            lifecycle.resume(run, **form.cleaned_data)
            return redirect(run)
    return render(request, "submissions/run.html", _context(run) | {"form": form})


@login_required
@require_POST
def cancel(request: HttpRequest, pk: UUID) -> HttpResponse:
    run = access.run_to_change(request, pk)
    lifecycle.cancel(run)
    return redirect(run)


@login_required
@require_POST
def publish(request: HttpRequest, pk: UUID) -> HttpResponse:
    run = access.run_to_change(request, pk)
    try:
        lifecycle.publish(run)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect(run)
    messages.success(request, "Your run is published.")
    return redirect(run.entry)


def _context(run: Run) -> dict[str, Any]:
    grid = defaultdict(list)
    for attempt in run.shown_attempts():
        grid[attempt.task_name].append(attempt)
    return {"run": run, "entry": run.entry, "progress": progress_of(run), "grid": dict(grid)}


def _as_before(run: Run) -> dict[str, Any]:
    caps = {"trial_cap_usd": run.trial_cap_usd, "run_cap_usd": run.run_cap_usd}
    about = {"team": run.entry.team, "notes": run.entry.notes, "dataset": run.entry.board.dataset.name}
    protocol = run.entry.board.key.model_dump(include={"mode", "handbook", "interface"})
    payer = {f"payer_{name}": value for name, value in run.config.get("payer", {}).items()}
    return dict(run.config) | caps | about | protocol | payer
