"""Who may move an entry between which states of visibility."""

from typing import NamedTuple

from django.core.exceptions import ValidationError

from leaderboard.models import Entry, Visibility


class Decision(NamedTuple):
    done: str
    before: tuple[Visibility, ...]
    after: Visibility


# None of a curator's starts from private or withdrawn: to publish is the owner's choice.
APPROVE = Decision(
    "Approved", (Visibility.PENDING, Visibility.REJECTED, Visibility.HIDDEN), Visibility.PUBLIC
)
REJECT = Decision("Rejected", (Visibility.PENDING,), Visibility.REJECTED)
HIDE = Decision("Hidden", (Visibility.PUBLIC,), Visibility.HIDDEN)
# And none of an owner's starts from rejected or hidden.
PUBLISH = Decision("Published", (Visibility.PRIVATE, Visibility.WITHDRAWN), Visibility.PUBLIC)
WITHDRAW = Decision("Withdrawn", (Visibility.PUBLIC, Visibility.PENDING), Visibility.WITHDRAWN)


def decide(entry: Entry, decision: Decision, reason: str = "") -> bool:
    """False if the entry is in no state for it."""
    movable = Entry.objects.filter(pk=entry.pk, visibility__in=decision.before)
    return bool(movable.update(visibility=decision.after, visibility_note=reason))


def withdraw(entry: Entry | None) -> None:
    if not (entry and decide(entry, WITHDRAW)):
        raise ValidationError(
            "Only an entry that is published, or awaits approval, can be withdrawn.", "conflict"
        )
