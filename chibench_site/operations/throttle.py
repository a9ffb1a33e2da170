"""One rate for submitting, by the forms and the API together.

Quotas count only what is accepted. This counts refusals too, so the site is no way to try out stolen keys.
"""

import math
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from rest_framework.throttling import UserRateThrottle

FORMS = {"submissions:new-upload", "submissions:new-run", "submissions:resume"}
ENDPOINTS = {"api-upload-list", "api-run-list", "api-run-resume"}


class SubmitThrottle(UserRateThrottle):
    scope = "submit"

    def get_rate(self) -> str:
        return f"{settings.SUBMITS_A_MINUTE}/minute"

    def allow_request(self, request: Any, view: Any) -> bool:
        submits = request.method == "POST" and request.resolver_match.view_name in FORMS | ENDPOINTS
        return not submits or super().allow_request(request, view)


class ThrottleForms(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Any, *args: Any) -> HttpResponse | None:
        throttle, match = SubmitThrottle(), request.resolver_match
        if not (match and match.view_name in FORMS) or throttle.allow_request(request, view):
            return None
        response = render(request, "429.html", status=429)
        response["Retry-After"] = math.ceil(throttle.wait() or 60)
        return response
