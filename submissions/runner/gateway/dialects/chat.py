"""OpenAI's Chat Completions API, which OpenRouter, xAI and most self-hosted servers also speak."""

from collections import defaultdict
from collections.abc import Iterator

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


class Chat(Dialect):
    path = "/chat/completions"
    opaque = frozenset({"parameters", "arguments", "schema", "metadata"})

    def pinned(self, body: Json, model: str) -> Json:
        # A stream reports its usage only when asked to.
        metered = {"stream_options": {"include_usage": True}} if body.get("stream") else {}
        return {**body, **metered, "model": model}

    def provider_tools(self, body: Json) -> Iterator[str]:
        kinds = (str(tool.get("type")) for tool in body.get("tools") or ())
        return (kind for kind in kinds if kind not in ("function", "custom"))

    def ping(self) -> Json:
        return {"messages": [{"role": "user", "content": "Reply with OK."}], "max_completion_tokens": 16}

    def read_prompt(self, body: Json) -> Prompt:
        prompt = Prompt()
        for message in body["messages"]:
            text = text_of(message.get("content"))
            match message["role"]:
                case "system" | "developer":
                    prompt.system.append(text)
                case "user":
                    prompt.user.append(text)
                case "tool":
                    prompt.results.append(ToolResult(message["tool_call_id"], text))
        return prompt

    def read_reply(self, document: Json) -> Reply:
        choice = (document.get("choices") or [{}])[0]
        message, usage = choice.get("message") or {}, document.get("usage")
        return Reply(
            text=text_of(message.get("content")),
            reasoning=text_of(message.get("reasoning_content") or message.get("reasoning")),
            calls=[_call(call) for call in message.get("tool_calls") or ()],
            tokens=_tokens(usage) if usage else None,
            billed_usd=(usage or {}).get("cost"),
            whole=choice.get("finish_reason") not in (None, "error"),
        )

    def assemble(self, events: list[Json]) -> Json:
        texts: dict[str, str] = defaultdict(str)
        calls: dict[int, Json] = defaultdict(lambda: {"id": "", "function": {"name": "", "arguments": ""}})
        choices = [
            choice for event in events for choice in event.get("choices") or () if not choice.get("index")
        ]
        for delta in (choice.get("delta") or {} for choice in choices):
            for name in ("content", "reasoning", "reasoning_content"):
                texts[name] += text_of(delta.get(name))
            for piece in delta.get("tool_calls") or ():
                _extend(calls[piece.get("index") or 0], piece)
        choice = {"message": {**texts, "tool_calls": list(calls.values())}}
        return {"choices": [choice | _last(choices, "finish_reason")], **_last(events, "usage")}


def _extend(call: Json, piece: Json) -> None:
    function = piece.get("function") or {}
    call["id"] = piece.get("id") or call["id"]
    call["function"]["name"] = function.get("name") or call["function"]["name"]
    call["function"]["arguments"] += function.get("arguments") or ""


def _last(objects: list[Json], name: str) -> Json:
    return next(({name: each[name]} for each in reversed(objects) if each.get(name)), {})


def _call(call: Json) -> ToolCall:
    tool = call.get("function") or call["custom"]
    return ToolCall(
        call.get("id") or "", tool["name"], arguments_of(tool.get("arguments", tool.get("input")))
    )


def _tokens(usage: Json) -> Tokens:
    prompt, details = count(usage, "prompt_tokens"), usage.get("prompt_tokens_details")
    return Tokens(
        input=prompt,
        cache_read=count(details, "cached_tokens"),
        cache_write=count(details, "cache_write_tokens"),
        # xAI counts reasoning in the total only.
        output=max(count(usage, "completion_tokens"), count(usage, "total_tokens") - prompt),
    )
