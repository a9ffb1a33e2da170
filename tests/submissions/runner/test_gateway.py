import json
import socket
from contextlib import ExitStack
from dataclasses import asdict

import httpx2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from submissions.runner.gateway.dialects import DIALECTS
from submissions.runner.gateway.dialects.base import Reply
from submissions.runner.gateway.meter import Meter
from submissions.runner.gateway.server import Gateway
from submissions.runner.gateway.upstream import Upstream
from submissions.runner.prices import Tokens
from submissions.runner.providers import CUSTOM, PROVIDERS, Route
from submissions.runner.serving import serve
from tests.support.model_server import CUT_OFF

PINNED = "claude-sonnet-4-6"
PROTOCOLS = list(DIALECTS)
HELLO = [{"role": "user", "content": "Hello"}]
ARGUMENTS = {"case_id": "é-1"}
FIRST = {
    "messages": {"system": "Rules", "messages": HELLO, "tools": [{"name": "look"}]},
    "responses": {"instructions": "Rules", "input": HELLO, "tools": [{"type": "function", "name": "look"}]},
    "chat": {
        "messages": [{"role": "system", "content": "Rules"}, *HELLO],
        "tools": [{"type": "function", "function": {"name": "look"}}],
    },
    "gemini": {
        "systemInstruction": {"parts": [{"text": "Rules"}]},
        "contents": [{"role": "user", "parts": [{"text": "Hello"}]}],
        "tools": [{"functionDeclarations": [{"name": "look"}]}],
    },
}
THEN = {
    "messages": {
        "messages": [
            {
                "role": "assistant",
                "content": [{"type": "tool_use", "id": "toolu_0_look", "name": "look", "input": {}}],
            },
            {
                "role": "user",
                "content": [{"type": "tool_result", "tool_use_id": "toolu_0_look", "content": "Seen"}],
            },
        ]
    },
    "responses": {
        "input": [
            {"type": "function_call", "call_id": "call_1", "name": "look", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "call_1", "output": "Seen"},
        ]
    },
    "chat": {
        "messages": [{"role": "assistant"}, {"role": "tool", "tool_call_id": "call_0", "content": "Seen"}]
    },
    "gemini": {
        "contents": [
            {"role": "model", "parts": [{"functionCall": {"name": "look"}}]},
            {
                "role": "user",
                "parts": [{"functionResponse": {"name": "look", "response": {"output": "Seen"}}}],
            },
        ]
    },
}


class Agent:
    """A client on the sandbox's side of a gateway."""

    def __init__(self, gateway, http, protocol):
        self.gateway, self.http, self.protocol = gateway, http, protocol

    def ask(self, stream=False, then=False, **fields):
        body = FIRST[self.protocol] | fields
        if then:
            body |= {name: body[name] + more for name, more in THEN[self.protocol].items()}
        if self.protocol == "gemini":
            method = "streamGenerateContent?alt=sse" if stream else "generateContent"
            return self.http.post(f"/v1beta/models/another-model:{method}", json=body)
        body |= {"model": "another-model", "stream": stream}
        return self.http.post(f"/v1{DIALECTS[self.protocol].path}", json=body)


@pytest.fixture
def agent_for(model):
    model.script("Hello", [("look", ARGUMENTS)])
    with ExitStack() as stack:

        def make(protocol="messages", key=model.key, name=PINNED, permitted=True, url=model.url):
            async def permit():
                return permitted

            upstream = Upstream(Route(CUSTOM, name, protocol, url), key, allow_private=True, backoff=(0, 0))
            gateway, listener = Gateway(upstream, permit), socket.create_server(("127.0.0.1", 0))
            stack.enter_context(serve(gateway, listener))
            own = {
                "x-api-key": "own",
                "authorization": "Bearer own",
                "x-goog-api-key": "own",
                "x-other": "own",
            }
            address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            http = httpx2.Client(base_url=address, headers=own, verify=False, trust_env=False, timeout=60)
            return Agent(gateway, stack.enter_context(http), protocol)

        yield make


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_conversation_is_pinned_keyed_metered_and_transcribed(agent_for, model, protocol, stream):
    agent = agent_for(protocol)
    assert agent.ask(stream).status_code == agent.ask(stream, then=True).status_code == 200

    for request in model.requests:
        assert PINNED in (request.path if protocol == "gemini" else request.body["model"])
        assert "another-model" not in request.path + json.dumps(request.body)
        assert not any(value.endswith("own") for value in request.headers.values())
    usage = agent.gateway.meter.usage
    assert usage.model_dump(exclude={"cost_usd", "cost_source"}) == asdict(model.usage)
    assert usage.cache_read_tokens > 0
    assert usage.cost_usd == pytest.approx(model.cost_usd) == agent.gateway.meter.spent_usd

    system, user, first, last = agent.gateway.transcript.steps
    assert [step.message for step in (system, user, first, last)] == [
        "Rules",
        "Hello",
        "Step 1.",
        "The work is done.",
    ]
    assert first.reasoning_content == "Thinking about step 1."
    (call,) = first.tool_calls
    assert (call.function_name, call.arguments, first.result_of(call).content) == ("look", ARGUMENTS, "Seen")


def user_part(part):
    return [{"role": "user", "content": [part]}]


LINK = "https://files.example/a"
SEARCH = {"type": "web_search_20250305", "name": "web_search"}


@pytest.mark.parametrize(
    ("protocol", "fields"),
    [
        ("messages", {"tools": [SEARCH]}),
        ("messages", {"tools": [{"type": "code_execution_20250825", "name": "bash"}]}),
        ("messages", {"tools": [{"type": "a_tool_of_next_year"}]}),
        ("messages", {"messages": user_part({"type": "tool_addition", "tool": {"definition": SEARCH}})}),
        ("messages", {"mcp_servers": [{"name": "x"}]}),
        ("messages", {"messages": user_part({"type": "document", "source": {"type": "url", "url": LINK}})}),
        ("responses", {"tools": [{"type": "web_search"}]}),
        ("responses", {"tools": [{"type": "namespace", "name": "n", "tools": [{"type": "mcp"}]}]}),
        ("responses", {"input": [{"type": "additional_tools", "tools": [{"type": "web_search"}]}]}),
        ("responses", {"input": user_part({"type": "input_file", "file_url": LINK})}),
        ("responses", {"input": user_part({"type": "input_file", "file_id": "file-1"})}),
        ("responses", {"background": True}),
        ("responses", {"prompt": {"id": "stored"}}),
        ("chat", {"web_search_options": {}}),
        ("chat", {"plugins": [{"id": "web"}]}),
        ("chat", {"search_parameters": {"mode": "on"}}),
        ("chat", {"models": ["another"]}),
        ("chat", {"tools": [{"type": "openrouter:web_search"}]}),
        ("chat", {"messages": user_part({"type": "image_url", "image_url": {"url": LINK}})}),
        ("chat", {"messages": user_part({"type": "file", "file": {"file_data": LINK}})}),
        ("gemini", {"tools": [{"googleSearch": {}}]}),
        ("gemini", {"tools": [{"functionDeclarations": [], "url_context": {}}]}),
        ("gemini", {"tools": {"googleSearch": {}}}),
        ("gemini", {"contents": [{"parts": [{"fileData": {"fileUri": LINK}}]}]}),
        ("gemini", {"cachedContent": "cachedContents/1"}),
    ],
)
def test_what_would_reach_past_the_model_is_refused(agent_for, model, protocol, fields):
    assert agent_for(protocol).ask(**fields).status_code == 400
    assert model.requests == []


def test_inline_images_and_addresses_in_a_tools_own_data_pass(agent_for):
    call = {
        "role": "assistant",
        "content": [{"type": "tool_use", "id": "a", "name": "look", "input": {"url": LINK}}],
    }
    assert agent_for("messages").ask(messages=[*HELLO, call]).status_code == 200
    image = user_part({"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}})
    assert agent_for("chat").ask(messages=image).status_code == 200


def test_a_dearer_service_tier_is_not_passed_on(agent_for, model):
    agent_for("responses").ask(service_tier="priority")
    assert "service_tier" not in model.requests[0].body


@pytest.mark.parametrize("path", ["/v1/messages/batches", "/v1/files", "/v1/responses", "/v1/models"])
def test_no_other_path_reaches_the_provider(agent_for, model, path):
    http = agent_for("messages").http
    assert http.post(path, json={}).status_code == http.get(path).status_code == 404
    assert model.requests == []


def test_without_a_permit_the_answer_is_400(agent_for, model):
    assert agent_for(permitted=False).ask().status_code == 400
    assert model.requests == []


def test_an_outage_is_retried_and_metered_once(agent_for, model):
    agent = agent_for()
    model.fail(429, 500)
    assert agent.ask().status_code == 200
    assert (len(model.requests), agent.gateway.meter.requests, agent.gateway.fault) == (3, 1, None)


@pytest.mark.parametrize(
    ("status", "kind"),
    [(401, "key"), (402, "key"), (403, "key"), (307, "key"), (429, "provider"), (529, "provider")],
)
def test_a_lasting_error_is_a_fault_that_does_not_quote_the_key(agent_for, model, status, kind):
    agent = agent_for()
    model.fail_always(status)
    reply = agent.ask()
    assert (reply.status_code, agent.gateway.fault.kind) == (400, kind)
    assert model.key not in reply.text + str(agent.gateway.fault)


def test_a_provider_that_cannot_be_reached_is_a_fault(agent_for):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        agent = agent_for(url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        agent.ask()
    assert agent.gateway.fault.kind == "provider"


def test_a_rejected_request_goes_back_to_the_agent_without_the_key(agent_for, model):
    agent = agent_for()
    model.fail(413)
    reply = agent.ask()
    assert (reply.status_code, agent.gateway.fault) == (413, None)
    assert reply.json()["error"]["message"] == "Error 413 for the key [REDACTED]"


@pytest.mark.parametrize("stream", [False, True])
def test_a_key_in_a_reply_is_removed(agent_for, model, stream):
    model.script("Hello", [("look", {"note": model.key})])
    agent = agent_for("gemini")
    assert model.key not in agent.ask(stream).text + repr(agent.gateway.transcript.steps)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_reply_that_is_cut_off_is_noticed_and_counts_against_caps(agent_for, model, protocol, stream):
    agent = agent_for(protocol)
    model.fail(CUT_OFF)
    agent.ask(stream)
    assert agent.gateway.broke_off
    assert agent.gateway.meter.spent_usd > 0


def test_a_reply_is_metered_though_the_agent_hangs_up(agent_for, model):
    agent, model.delay = agent_for(), 0.5
    agent.ask()
    agent.http.timeout = 0.2
    with pytest.raises(httpx2.ReadTimeout):
        agent.ask(stream=True)
    agent.gateway.settle(60)
    assert agent.gateway.meter.usage.output_tokens == model.usage.output_tokens


def test_an_unpriced_model_has_no_cost_but_still_spends(agent_for):
    agent = agent_for(name="our-own-model")
    agent.ask()
    meter = agent.gateway.meter
    assert (meter.usage.cost_usd, meter.usage.output_tokens) == (None, 40)
    assert meter.spent_usd > 0


def test_one_reply_without_usage_makes_the_total_unknown(agent_for, model):
    agent = agent_for("chat")
    model.reports_usage = False
    agent.ask()
    model.reports_usage = True
    agent.ask()
    assert (agent.gateway.meter.usage.input_tokens, agent.gateway.meter.usage.cost_usd) == (None, None)


def test_cache_reads_and_both_kinds_of_write_have_their_own_prices():
    usage = {"input_tokens": 1000, "cache_read_input_tokens": 10_000, "cache_creation_input_tokens": 3000}
    usage |= {"cache_creation": {"ephemeral_1h_input_tokens": 1000}, "output_tokens": 100}
    meter = Meter(Route(PROVIDERS["anthropic"], PINNED, "messages"))
    cost = meter.add(DIALECTS["messages"].read_reply({"usage": usage, "stop_reason": "end_turn"}), 0)
    assert cost == pytest.approx(0.003 + 0.003 + 0.0075 + 0.006 + 0.0015)


def test_only_openrouter_is_believed_about_its_charge():
    reply = Reply(tokens=Tokens(input=1000), billed_usd=0.5, whole=True)
    assert Meter(Route(PROVIDERS["openrouter"], "z-ai/glm-5.1", "chat")).add(reply, 0) == 0.5
    assert Meter(Route(CUSTOM, PINNED, "chat")).add(reply, 0) == 0.003


@pytest.mark.parametrize(
    ("code", "its_own_fault"), [("context_length_exceeded", True), ("server_error", False)]
)
def test_a_failed_stream_is_the_requests_fault_or_the_providers(code, its_own_fault):
    failed = {
        "type": "response.failed",
        "response": {"status": "failed", "error": {"code": code, "message": "No"}},
    }
    reply = DIALECTS["responses"].read_reply(DIALECTS["responses"].assemble([failed]))
    assert (reply.whole, bool(reply.rejection)) == (False, its_own_fault)


def test_reasoning_that_only_the_total_counts_is_output():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 115}
    assert DIALECTS["chat"].read_reply({"usage": usage}).tokens == Tokens(input=10, output=105)


KEYS = st.sampled_from(
    ["messages", "input", "contents", "parts", "tools", "type", "role", "content", "tool", "text"]
)
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["user", "tool", "tool_result", "function", ""]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_no_shape_of_request_breaks_the_gateway(agent_for, protocol):
    http = agent_for(protocol, permitted=False).http
    path = "/v1beta/models/m:generateContent" if protocol == "gemini" else f"/v1{DIALECTS[protocol].path}"

    @settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(JSON.map(json.dumps).map(str.encode) | st.binary(max_size=8))
    def refused(body):
        assert http.post(path, content=body).status_code == 400

    refused()
