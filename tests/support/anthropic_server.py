"""A local Messages API with scripted answers, for driving the real SDK over HTTP."""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Answer:
    """`body` is sent as JSON, or as it is if it is bytes. With no status, the connection is dropped."""

    status: int | None
    body: dict | bytes = b""
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict


def reply(content, stop_reason="end_turn", **usage):
    """A message whose text is `content`: a string, or anything else as JSON. `usage` sets token counts."""
    text = content if isinstance(content, str) else json.dumps(content)
    message = {
        "id": "msg_local",
        "type": "message",
        "role": "assistant",
        "content": [{"type": "text", "text": text}] if text else [],
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {"input_tokens": 100, "output_tokens": 20} | usage,
    }
    return Answer(200, message)


def error(status, message="scripted error", retry_after_ms=1):
    body = {"type": "error", "error": {"type": ERROR_TYPES.get(status, "api_error"), "message": message}}
    return Answer(status, body, {"retry-after-ms": str(retry_after_ms)})


def dropped():
    return Answer(None)


class AnthropicServer:
    """Gives the scripted answers in order, then whatever `answer(request_body)` returns."""

    def __init__(self, answer=None):
        self.answer = answer or (lambda body: error(400, "the script has run out"))
        self.requests = []
        self._script = deque()
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.respond = self._respond
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def script(self, *answers):
        self._script.extend(answers)

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._http.shutdown()
        self._http.server_close()

    def _respond(self, request):
        with self._lock:
            self.requests.append(request)
            if request.path.partition("?")[0] != "/v1/messages":
                return error(404)
            scripted = self._script.popleft() if self._script else None
        return scripted or self.answer(request.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.respond(Request(self.path, headers, body))
        if answer.status is None:
            return
        payload = answer.body
        if isinstance(payload, dict):
            model = {"model": body.get("model")} if answer.status == 200 else {}
            payload = json.dumps(model | payload).encode()
        self.send_response(answer.status)
        for name, value in ({"content-type": "application/json"} | answer.headers).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *arguments):
        pass
