"""A bubblewrap sandbox with no network, whose only ways out are the sockets that it is given."""

from submissions.runner.sandbox.layout import CONTROL, HOME, WORK, Mount, local_url
from submissions.runner.sandbox.process import Launch, Limits, Sandbox, probe

__all__ = ["CONTROL", "HOME", "WORK", "Launch", "Limits", "Mount", "Sandbox", "local_url", "probe"]
