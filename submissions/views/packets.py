from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from leaderboard.access import downloadable_entry_or_404
from submissions.packets.writer import stream_archive


@require_safe
def packet(request: HttpRequest, pk: int) -> StreamingHttpResponse:
    entry = downloadable_entry_or_404(request, pk)
    trials = {
        (trial.task_name, trial.attempt): trial for trial in entry.trials.order_by("task_name", "attempt")
    }
    name = slugify(f"entry {entry.pk} {entry.agent} {entry.model.rpartition('/')[2]}")[:80]
    archive = stream_archive(
        name,
        entry.record,
        [trial.record for trial in trials.values()],
        lambda record: trials[record.task_id, record.attempt].files,
    )
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.tar.gz")}
    return StreamingHttpResponse(archive, content_type="application/gzip", headers=headers)
