from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from submissions.packets.limits import LIMITS
from submissions.uploading import TOO_LARGE

ROOM_FOR_FIELDS = 2**20

View = Callable[[HttpRequest], HttpResponse]


def refuse_oversized(get_response: View) -> View:
    """Answer from the declared length, before Django spools the body to disk."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) <= LIMITS.packed_bytes + ROOM_FOR_FIELDS:
            return get_response(request)
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": TOO_LARGE}, status=413)
        return render(request, "submissions/too_large.html", {"message": TOO_LARGE}, status=413)

    return middleware
