"""The connection to the provider. The key is used here and nowhere else."""

import asyncio
import functools
import json
import re
import ssl
import time
from collections.abc import Mapping, Sequence

import httpx2

from submissions.runner.endpoints import EndpointRefused, Resolver, check_endpoint, look_up
from submissions.runner.faults import TrialVoid
from submissions.runner.gateway.dialects import DIALECTS
from submissions.runner.gateway.dialects.base import MALFORMED, Json
from submissions.runner.providers import Route

BACKOFF_SECONDS = (1, 2, 4, 8, 16, 30)
TIMEOUT = httpx2.Timeout(900, connect=15)
ERROR_BYTES = 16 * 1024
# Providers that do not use 401 and 402 for these say it in the body.
BAD_KEY = re.compile(r"API_KEY_INVALID|API key not valid|API key expired|Incorrect API key", re.IGNORECASE)
NO_CREDIT = re.compile(r"insufficient_quota|credit balance is too low|API usage limits", re.IGNORECASE)
MODERATED = re.compile(r"moderation|flagged", re.IGNORECASE)


class Rejected(Exception):
    """The provider would not take this request, such as one too long for the model. Others may pass."""

    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(f"{status}: {_message(body)}")
        self.status = status
        self.body = body


class Upstream:
    def __init__(
        self,
        route: Route,
        key: str,
        allow_private: bool = False,
        backoff: Sequence[float] = BACKOFF_SECONDS,
        longest_wait: float = 60,
        resolve: Resolver = look_up,
    ) -> None:
        self.route = route
        self.dialect = DIALECTS[route.protocol]
        self.seconds_waited = 0.0
        self._backoff = backoff
        self._longest_wait = longest_wait
        self._key = key.strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise TrialVoid("key", "The key holds a space or a character that no key has. Paste it again.")
        if not self._key and not route.custom:
            raise TrialVoid("key", f"A key for {route.provider.title} is needed.")
        try:
            self._address = check_endpoint(route.base_url, allow_private, resolve) if route.custom else None
        except EndpointRefused as refusal:
            raise TrialVoid("key", str(refusal)) from None
        self._client = httpx2.AsyncClient(verify=_trust(), timeout=TIMEOUT, trust_env=not route.custom)

    async def aclose(self) -> None:
        await self._client.aclose()

    def scrub(self, data: bytes) -> bytes:
        # Replacing a self-hosted server's token of a few letters would damage ordinary text.
        return data.replace(self._key.encode(), b"[REDACTED]") if len(self._key) >= 8 else data

    async def send(self, path: str, body: Json, headers: Mapping[str, str]) -> httpx2.Response:
        """A successful response, still open. Outages are retried. Raises Rejected or TrialVoid."""
        request = self._request(path, body, headers)
        for pause in (*self._backoff, None):
            started = time.monotonic()
            try:
                response = await self._client.send(request, stream=True)
                if response.is_success:
                    return response
                trouble = self._outage(response.status_code, await self._error_body(response))
                asked = response.headers.get("retry-after", "")
            except httpx2.RequestError as error:
                trouble, asked = f"could not be reached ({type(error).__name__})", ""
            if pause is not None:
                await asyncio.sleep(min(int(asked), self._longest_wait) if asked.isdecimal() else pause)
                self.seconds_waited += time.monotonic() - started
        raise TrialVoid("provider", f"{self.route.provider.title} {trouble}.")

    def _request(self, path: str, body: Json, given: Mapping[str, str]) -> httpx2.Request:
        url = httpx2.URL(self.route.api_root + self.dialect.upstream_path(path, self.route.model))
        headers = self.dialect.credentials(self._key)
        headers |= {
            name: given[name] for name in (*self.dialect.passed_headers, "user-agent") if name in given
        }
        return self._client.build_request(
            "POST",
            url.copy_with(host=self._address) if self._address else url,
            content=json.dumps(body, separators=(",", ":")),
            headers={**headers, "host": url.netloc.decode(), "content-type": "application/json"},
            extensions={"sni_hostname": url.raw_host.decode()} if self._address else {},
        )

    async def _error_body(self, response: httpx2.Response) -> bytes:
        body = b""
        try:
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > 2 * ERROR_BYTES:
                    break
        finally:
            await response.aclose()
        return self.scrub(body)[:ERROR_BYTES]

    def _outage(self, status: int, body: bytes) -> str:
        """Describe an error that may pass. Raise any other."""
        provider, text = self.route.provider.title, body.decode(errors="replace")
        # Its own words are left out here, because they may quote part of the key.
        if status == 401 or (status == 403 and not MODERATED.search(text)) or BAD_KEY.search(text):
            raise TrialVoid("key", f"{provider} refused the key ({status}).")
        if status == 402 or NO_CREDIT.search(text):
            raise TrialVoid("key", f"{provider} says that the key has no credit left ({status}).")
        if status in (408, 409, 429) or status >= 500:
            return f"answered {status}: {_message(body)}"
        if status < 400:
            raise TrialVoid("key", f"{provider} answered with a redirect, which is not followed ({status}).")
        raise Rejected(status, body)


@functools.cache
def _trust() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _message(body: bytes) -> str:
    try:
        error = json.loads(body)["error"]
        text = str(error if isinstance(error, str) else error["message"])
    except MALFORMED:
        text = body.decode(errors="replace")
    return " ".join(text.split())[:300].rstrip(".")
