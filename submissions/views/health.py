import logging
from collections.abc import Callable

from django.core.files.storage import default_storage
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from leaderboard.models import Dataset
from submissions.models import Worker
from submissions.queue.nudges import TASK_OF_QUEUE

logger = logging.getLogger(__name__)


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """Ready means able to serve pages and keep submissions. They wait for an absent worker."""
    checks = {
        "database": _works(Dataset.objects.exists),
        "storage": _works(lambda: default_storage.exists("datasets")),
    }
    ready = all(checks.values())
    workers = {queue: checks["database"] and Worker.serves(queue) for queue in TASK_OF_QUEUE}
    return JsonResponse({"ready": ready, **checks, "workers": workers}, status=200 if ready else 503)


def _works(action: Callable[[], object]) -> bool:
    try:
        action()
    except Exception:
        logger.exception("A readiness check failed")
        return False
    return True
