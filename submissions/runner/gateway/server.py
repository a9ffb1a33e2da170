"""The gateway as an ASGI app. One serves one trial."""

import asyncio
import contextlib
import re
import threading
from collections.abc import AsyncIterator, Awaitable, Callable

import httpx2
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.types import Message, Receive, Scope, Send

from leaderboard.records import jsontext
from submissions.runner.faults import TrialVoid
from submissions.runner.gateway.dialects.base import MALFORMED, Forbidden, Json, Reply
from submissions.runner.gateway.meter import Meter
from submissions.runner.gateway.transcript import Transcript
from submissions.runner.gateway.upstream import Rejected, Upstream

MESSAGE_BYTES = 32 * 1024**2
TRANSCRIPT_CHARACTERS = 64_000_000
# A cap can be passed only by requests that are under way when it is reached.
PARALLEL_REQUESTS = 4


class Gateway:
    def __init__(self, upstream: Upstream, permit: Callable[[], Awaitable[bool]]) -> None:
        """`permit` is asked before each request to the provider."""
        self.meter = Meter(upstream.route)
        self.transcript = Transcript(upstream.route.model)
        self.fault: TrialVoid | None = None
        self.answered = False
        """Whether the model has ever given a whole reply."""
        self.broke_off = False
        """Whether the provider's latest reply was cut off or unreadable."""
        self.rejection: Rejected | None = None
        """Why the provider turned down the latest request, if it did."""
        self._upstream = upstream
        self._dialect = upstream.dialect
        self._permit = permit
        self._slots = asyncio.Semaphore(PARALLEL_REQUESTS)
        self._exchanges: set[asyncio.Task[None]] = set()
        self._idle = threading.Event()
        self._idle.set()
        self._relaying = 0

    @property
    def steps_begun(self) -> int:
        """A harness may act on a tool call while the rest of the reply is still streaming."""
        return len(self.transcript.steps) + self._relaying

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        elif scope["method"] == "POST" and self._dialect.serves(scope["path"]):
            await self._track(asyncio.create_task(self._exchange(Request(scope, receive), send)))
        else:
            await _error(404, "The gateway serves only model requests.")(scope, receive, send)

    async def _track(self, exchange: asyncio.Task[None]) -> None:
        self._exchanges.add(exchange)
        self._idle.clear()
        try:
            with contextlib.suppress(asyncio.CancelledError, ClientDisconnect):
                await exchange
        finally:
            self._exchanges.discard(exchange)
            if not self._exchanges:
                self._idle.set()

    def settle(self, seconds: float) -> None:
        """Give replies under way a moment to arrive and be metered, then drop them."""
        if not self._idle.wait(seconds):
            for exchange in tuple(self._exchanges):
                exchange.get_loop().call_soon_threadsafe(exchange.cancel)
            self._idle.wait(5)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self._upstream.aclose()
        await send({"type": "lifespan.shutdown.complete"})

    async def _exchange(self, request: Request, send: Send) -> None:
        refusal: Response | None = None
        try:
            async with self._slots:
                await self._forward(request, send)
        except Forbidden as error:
            refusal = _error(400, str(error))
        except Rejected as error:
            self.rejection, self.broke_off = error, False
            refusal = Response(error.body, error.status, media_type="application/json")
        except TrialVoid as fault:
            self.fault = self.fault or fault
            refusal = _error(400, "The trial has been stopped.")
        if refusal:
            await refusal(request.scope, request.receive, send)

    async def _forward(self, request: Request, send: Send) -> None:
        if self.transcript.characters > TRANSCRIPT_CHARACTERS:
            raise Forbidden("The conversation has outgrown what a trial may record.")
        raw = await _read(request)
        try:
            body = self._dialect.vetted(jsontext.loads(raw), self._upstream.route.model)
            self.transcript.add_prompt(self._dialect.read_prompt(body))
        except MALFORMED:
            raise Forbidden("The request is not valid JSON of this protocol.") from None
        # Harnesses give up at once on 400, where they would keep retrying a 429.
        if self.fault or not await self._permit():
            raise Forbidden("The trial has been stopped, or its budget is spent.")
        response = await self._upstream.send(request.scope["path"], body, request.headers)
        await self._relay(response, send, len(raw))

    async def _relay(self, response: httpx2.Response, send: Send, request_bytes: int) -> None:
        """Read to the end even if the agent hangs up, since the provider still bills for the reply."""
        kind = response.headers.get("content-type", "application/json")
        received = bytearray()
        start = {"type": "http.response.start", "status": 200, "headers": [(b"content-type", kind.encode())]}
        self._relaying += 1
        try:
            await _offer(send, start)
            with contextlib.suppress(httpx2.RequestError):
                async for lines in _whole_lines(response):
                    received += (clean := self._upstream.scrub(lines))
                    await _offer(send, {"type": "http.response.body", "body": clean, "more_body": True})
        finally:
            self._record(bytes(received), "event-stream" in kind, request_bytes)
            self._relaying -= 1
            await response.aclose()
        await _offer(send, {"type": "http.response.body"})

    def _record(self, received: bytes, streamed: bool, request_bytes: int) -> None:
        try:
            document = self._dialect.assemble(_events(received)) if streamed else jsontext.loads(received)
            reply = self._dialect.read_reply(document)
        except MALFORMED:
            reply = Reply()
        cost = self.meter.add(reply, request_bytes)
        self.transcript.add_reply(reply, cost)
        self.answered |= reply.whole
        self.rejection = Rejected(400, reply.rejection.encode()) if reply.rejection else None
        self.broke_off = not (reply.whole or reply.rejection)


async def _read(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MESSAGE_BYTES:
            raise Forbidden(f"A request may hold at most {MESSAGE_BYTES // 1024**2} MiB.")
    return bytes(body)


async def _offer(send: Send, message: Message) -> None:
    with contextlib.suppress(OSError):
        await send(message)


async def _whole_lines(response: httpx2.Response) -> AsyncIterator[bytes]:
    """So that a key which the provider echoes is never split between two pieces."""
    rest, size = b"", 0
    async for chunk in response.aiter_bytes():
        # Streams repeat an envelope around every token, so they get more room than requests.
        if (size := size + len(chunk)) > 4 * MESSAGE_BYTES:
            return
        lines, newline, rest = (rest + chunk).rpartition(b"\n")
        yield lines + newline
    yield rest


def _events(stream: bytes) -> list[Json]:
    """The JSON of each server-sent event. Others, such as `[DONE]` or one cut short, carry nothing."""
    events = []
    for block in re.split(rb"\r?\n\r?\n", stream):
        data = b"\n".join(line[5:] for line in block.splitlines() if line.startswith(b"data:"))
        with contextlib.suppress(ValueError):
            events.append(jsontext.loads(data))
    return events


def _error(status: int, message: str) -> Response:
    """In a shape that the clients of all four protocols read."""
    error = {
        "type": "invalid_request_error",
        "code": status,
        "status": "INVALID_ARGUMENT",
        "message": message,
    }
    return JSONResponse({"type": "error", "error": error}, status)
