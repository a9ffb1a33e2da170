"""Who may see and change a submission: its owner may do both, and a curator may look."""

from uuid import UUID

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from leaderboard.access import is_curator
from submissions.models import Run, Upload


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def own_runs(request: HttpRequest) -> QuerySet[Run]:
    return Run.objects.filter(owner=signed_in(request)).select_related("entry__board__dataset")


def own_uploads(request: HttpRequest) -> QuerySet[Upload]:
    return Upload.objects.filter(owner=signed_in(request)).select_related("entry")


def run_to_read(request: HttpRequest, pk: UUID) -> Run:
    return get_object_or_404(Run.objects.all() if is_curator(request.user) else own_runs(request), pk=pk)


def run_to_change(request: HttpRequest, pk: UUID) -> Run:
    return get_object_or_404(own_runs(request), pk=pk)


def upload_to_read(request: HttpRequest, pk: UUID) -> Upload:
    return get_object_or_404(
        Upload.objects.all() if is_curator(request.user) else own_uploads(request), pk=pk
    )


def upload_to_change(request: HttpRequest, pk: UUID) -> Upload:
    return get_object_or_404(own_uploads(request), pk=pk)
