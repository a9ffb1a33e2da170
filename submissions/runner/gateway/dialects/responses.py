"""OpenAI's Responses API."""

from collections.abc import Iterable, Iterator

from submissions.runner.gateway.dialects.base import (
    Dialect,
    Json,
    Prompt,
    Reply,
    ToolCall,
    ToolResult,
    arguments_of,
    count,
    text_of,
)
from submissions.runner.prices import Tokens

CLIENT_TOOLS = ("function", "custom", "namespace", "tool_search", "local_shell", "apply_patch")
ENDINGS = ("response.completed", "response.incomplete", "response.failed")
REQUEST_FAULTS = ("context_length_exceeded", "invalid_prompt")


class Responses(Dialect):
    path = "/responses"
    passed_headers = ("openai-beta", "x-openai-internal-codex-responses-lite")
    opaque = frozenset({"parameters", "arguments", "schema", "output_schema", "metadata", "client_metadata"})

    def provider_tools(self, body: Json) -> Iterator[str]:
        # Tools are also declared inside namespaces, and in items of the input.
        return _provider_tools([body, *_items(body)])

    def ping(self) -> Json:
        return {"input": "Hi", "max_output_tokens": 16, "store": False}

    def read_prompt(self, body: Json) -> Prompt:
        prompt = Prompt(system=[text_of(body.get("instructions"))])
        for item in _items(body):
            if item.get("role") == "user":
                prompt.user.append(text_of(item.get("content")))
            elif item.get("role") in ("system", "developer"):
                prompt.system.append(text_of(item.get("content")))
            elif item.get("type", "").endswith("_output"):
                output = text_of(item["output"]) if "output" in item else ", ".join(_tool_names(item))
                prompt.results.append(ToolResult(item.get("call_id") or "", output))
        return prompt

    def read_reply(self, document: Json) -> Reply:
        items, usage = document.get("output") or [], document.get("usage")
        error = document.get("error") or {}
        return Reply(
            text=text_of([item["content"] for item in items if item["type"] == "message"]),
            reasoning=text_of(
                [item.get("content") or item.get("summary") for item in items if item["type"] == "reasoning"]
            ),
            calls=[_call(item) for item in items if item["type"].endswith("_call")],
            tokens=_tokens(usage) if usage else None,
            billed_usd=(usage or {}).get("cost"),
            rejection=error["message"] if error.get("code") in REQUEST_FAULTS else "",
            whole=document.get("status") in ("completed", "incomplete"),
        )

    def assemble(self, events: list[Json]) -> Json:
        items = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
        ending: Json = next((event["response"] for event in events if event.get("type") in ENDINGS), {})
        return {**ending, "output": ending.get("output") or items}


def _items(body: Json) -> list[Json]:
    given = body.get("input") or []
    return [{"role": "user", "content": given}] if isinstance(given, str) else list(given)


def _provider_tools(holders: Iterable[Json]) -> Iterator[str]:
    for holder in holders:
        tools = holder.get("tools") or ()
        yield from (str(tool.get("type")) for tool in tools if tool.get("type") not in CLIENT_TOOLS)
        yield from _provider_tools(tools)


def _tool_names(holder: Json) -> Iterator[str]:
    for tool in holder.get("tools") or ():
        yield from _tool_names(tool) if "tools" in tool else [tool.get("name", "")]


def _call(item: Json) -> ToolCall:
    name = item.get("name") or item["type"].removesuffix("_call")
    if (namespace := item.get("namespace")) and namespace != "functions":
        name = f"{namespace.rstrip('_')}__{name}"
    written: object = next(
        (item[key] for key in ("arguments", "input", "action", "operation") if key in item), {}
    )
    return ToolCall(item.get("call_id") or "", name, arguments_of(written))


def _tokens(usage: Json) -> Tokens:
    details = usage.get("input_tokens_details")
    return Tokens(
        input=count(usage, "input_tokens"),
        cache_read=count(details, "cached_tokens"),
        cache_write=count(details, "cache_write_tokens"),
        output=count(usage, "output_tokens"),
    )
