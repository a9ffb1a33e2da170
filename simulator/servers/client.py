"""A blocking MCP client, through which scripted agents take the same path as any other."""

import json
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client

from simulator.agents.calling import CallTool, Refused

# A model-driven counterpart may take this long to answer.
PATIENCE_SECONDS = 300


@contextmanager
def connect(url: str, uds: str | Path | None = None, token: str | None = None) -> Iterator[CallTool]:
    with start_blocking_portal() as portal:
        opened = portal.wrap_async_context_manager(_client(url, uds, token))
        client = opened.__enter__()

        def call(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
            reply = portal.call(client.call_tool, name, arguments)
            text = "".join(part.text for part in reply.content if isinstance(part, types.TextContent))
            result: dict[str, Any] = json.loads(text)
            if reply.is_error:
                raise Refused(result["error"])
            return result

        try:
            yield call
        finally:
            # The caller's exception is kept from the client, whose task group would wrap it.
            opened.__exit__(None, None, None)


@asynccontextmanager
async def _client(url: str, uds: str | Path | None, token: str | None) -> AsyncIterator[Client]:
    # Loading the system's certificates takes longer than a whole scripted trial, and plain HTTP needs none.
    verify = True if url.startswith("https:") else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    transport = httpx2.AsyncHTTPTransport(uds=str(uds) if uds else None, verify=verify)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with (
        httpx2.AsyncClient(transport=transport, headers=headers, timeout=PATIENCE_SECONDS) as http,
        Client(streamable_http_client(url, http_client=http)) as client,
    ):
        yield client
