"""Who may see what. Every page, download and API route starts from one of these querysets."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from leaderboard.models import Dataset, Dispute, Entry, Trial, Visibility

Viewer = User | AnonymousUser


def is_curator(user: Viewer) -> bool:
    return user.is_active and user.is_staff


def visible_datasets(user: Viewer) -> QuerySet[Dataset]:
    if is_curator(user):
        return Dataset.objects.all()
    if not user.is_authenticated:
        return Dataset.objects.filter(private=False)
    return Dataset.objects.filter(Q(private=False) | Q(pk__in=user.datasets.values("pk")))


def visible_entries(user: Viewer) -> QuerySet[Entry]:
    """Published entries, and the unpublished ones to their owner and to curators."""
    entries = Entry.objects.filter(board__dataset__in=visible_datasets(user))
    if not user.is_authenticated:
        return entries.filter(visibility=Visibility.PUBLIC)
    if not is_curator(user):
        entries = entries.filter(Q(visibility=Visibility.PUBLIC) | Q(owner=user))
    return entries.exclude(visibility=Visibility.LOADING)


def listed_entries(user: Viewer) -> QuerySet[Entry]:
    """Those that boards and totals count, which are the same for all who can see the dataset."""
    return Entry.objects.filter(board__dataset__in=visible_datasets(user), visibility=Visibility.PUBLIC)


def visible_trials(user: Viewer) -> QuerySet[Trial]:
    """Of the hidden split only totals leave the server, whoever asks."""
    return Trial.objects.filter(entry__in=visible_entries(user).filter(board__split="public"))


def visible_disputes(user: Viewer, trial: Trial) -> QuerySet[Dispute]:
    """A dispute is published with its answer, so that nobody can post unread text on another's trial."""
    if is_curator(user):
        return trial.disputes.all()
    return trial.disputes.filter(~Q(status=Dispute.Status.OPEN) | Q(raised_by=user.pk))


def dataset_or_404(request: HttpRequest, name: str) -> Dataset:
    return get_object_or_404(visible_datasets(request.user), name=name)


def entry_or_404(request: HttpRequest, pk: int) -> Entry:
    return get_object_or_404(visible_entries(request.user).select_related("board__dataset"), pk=pk)


def downloadable_entry_or_404(request: HttpRequest, pk: int) -> Entry:
    entry = entry_or_404(request, pk)
    if entry.board.hidden:
        raise Http404("Only the totals of the hidden split are published.")
    return entry


def trial_or_404(request: HttpRequest, pk: int) -> Trial:
    return get_object_or_404(visible_trials(request.user).select_related("entry__board__dataset"), pk=pk)
