"""Tool results as harnesses log them: wrapped in several ways, and rarely marked as errors."""

import ast
import re
from contextlib import suppress
from typing import Any

from leaderboard.records import jsontext

LARGEST_PARSED = 1_000_000
MOST_WRAPPERS = 6
UNTRUSTED = re.compile(r"<untrusted_tool_result .*?\n\n(.*)</untrusted_tool_result>\s*$", re.DOTALL)
SCRIPT_HEADER = re.compile(r"^Script completed\nWall time [^\n]*\nOutput:\s*")
ERROR = re.compile(
    r"""^\s*(?:\{"type": "text", "text": "|\[\{'type': 'input_text', 'text': ')?"""
    r"(?:error\b|an error occurred|script failed|<tool_use_error>)"
    r'|^(?:<untrusted_tool_result .*?\n\n)?\s*\{\s*(?:"error":\s*"|"success": false|"status": "error")'
    r"|Error executing tool ",
    re.IGNORECASE | re.DOTALL,
)
STRING = r'("(?:[^"\\]|\\.)*")'
REPLY = re.compile(rf'"(?:patient_response|reply)":\s*{STRING}|"counterpart",\s*"message":\s*{STRING}')


def reads_as_error(text: str) -> bool:
    return bool(ERROR.search(text[:500]))


def unwrapped(text: str) -> Any:
    """What the tool itself returned: JSON if it was JSON, else text."""
    if len(text) > LARGEST_PARSED:
        return text
    value: Any = text
    for _ in range(MOST_WRAPPERS):
        inner = _parsed(value) if isinstance(value, str) else _contents(value)
        if inner is value:
            break
        value = inner
    return value


def reply_in(text: str) -> str:
    """A counterpart's latest words. The result may be cut short, so it is searched and not parsed."""
    value = unwrapped(text)
    replies = REPLY.findall(value if isinstance(value, str) else jsontext.dumps(value).decode())
    return string_value("".join(replies[-1])) if replies else ""


def string_value(literal: str) -> str:
    try:
        return str(jsontext.loads(literal))
    except ValueError:
        return literal[1:-1]


def _parsed(text: str) -> Any:
    if wrapped := UNTRUSTED.match(text):
        return wrapped[1]
    if text.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return jsontext.loads(text)
    if text.startswith("[{'type': 'input_text'"):
        # Codex logs a Python list.
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return jsontext.loads(jsontext.dumps(ast.literal_eval(text)))
    return text


def _contents(value: Any) -> Any:
    parts = value if isinstance(value, list) else [value]
    if parts and all(isinstance(part, dict) and part.keys() == {"type", "text"} for part in parts):
        return SCRIPT_HEADER.sub("", "\n".join(str(part["text"]) for part in parts))
    if isinstance(value, dict) and "result" in value and value.keys() <= {"result", "structuredContent"}:
        return value["result"]
    return value
