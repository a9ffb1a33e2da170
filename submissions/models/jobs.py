"""What uploads, attempts and verdicts share: a row that one worker at a time holds on a lease."""

import uuid
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from leaderboard.fields import SafeText

RETRIES = 2


class State(models.TextChoices):
    QUEUED = "queued"
    WORKING = "working"
    DONE = "done"
    CANCELLED = "cancelled"
    # Of uploads.
    NEEDS_ANSWERS = "needs_answers"
    REFUSED = "refused"
    DUPLICATE = "duplicate"
    # Of attempts.
    UNOPENED = "unopened"
    OPEN = "open"
    JUDGING = "judging"


def seconds_from_now(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


class Job(models.Model):
    """Every change of state is a conditional update, so a repeated or late message does nothing."""

    queue: ClassVar[str]

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    state = models.CharField(max_length=20, choices=State, default=State.QUEUED, db_index=True)
    # When a queued job may start; in any other unfinished state, when the sweep takes it back.
    deadline = models.DateTimeField(default=timezone.now)
    lease = models.UUIDField(null=True, editable=False)
    faults = models.PositiveIntegerField(default=0)
    last_fault = SafeText(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    @classmethod
    def due(cls, state: State) -> models.QuerySet[Self]:
        return cls._default_manager.filter(state=state, deadline__lte=timezone.now())

    @classmethod
    def line(cls) -> Iterable[Self]:
        """The jobs that may start now, best first."""
        return cls.due(State.QUEUED).order_by("created_at")[:20]

    @classmethod
    def claim_next(cls) -> Self | None:
        while candidates := list(cls.line()):
            for job in candidates:
                if job.claim():
                    return job
        return None

    def claim(self) -> bool:
        return self.move(State.WORKING, lease=uuid.uuid4(), deadline=seconds_from_now(settings.LEASE_SECONDS))

    def unchanged(self) -> models.QuerySet[Self]:
        """This row, unless someone else has moved or claimed it since it was read."""
        return type(self)._default_manager.filter(pk=self.pk, state=self.state, lease=self.lease)

    def move(self, state: State, **fields: Any) -> bool:
        fields["state"] = state
        if not self.unchanged().update(**fields):
            return False
        for name, value in fields.items():
            setattr(self, name, value)
        return True

    def renew(self) -> None:
        held = self.unchanged().filter(state=State.WORKING)
        held.update(deadline=seconds_from_now(settings.LEASE_SECONDS))

    def hand_back(self) -> bool:
        """Queue it again, through no fault."""
        return self.move(State.QUEUED, deadline=timezone.now())

    def retry(self, cause: str, least_seconds: float = 0) -> bool:
        """Queue it again after a fault, each time after twice the wait, up to 1,024 leases."""
        wait = max(least_seconds, settings.LEASE_SECONDS / 4 * 2 ** min(self.faults, 12))
        return self.move(
            State.QUEUED, deadline=seconds_from_now(wait), faults=self.faults + 1, last_fault=cause
        )
