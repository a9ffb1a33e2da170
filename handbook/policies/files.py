"""Reading policy files."""

import codecs
import re
import unicodedata
from collections.abc import Hashable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from handbook.policies.consistency import Problem, problems_in
from handbook.policies.policy import Policy

LIBRARY = Path(__file__).parent.parent / "library"
LARGEST_FILE = 256 * 1024
DEEPEST_NESTING = 30

# Every scalar stays text until its field gives it a type, so 00142 and `no` survive.
_Text: type[yaml.BaseLoader] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class PolicyError(ValueError):
    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        super().__init__("\n".join(f"{path}: {field}: {message}" for field, message in problems))


class _Loader(_Text):  # type: ignore[valid-type,misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping: dict[Hashable, Any] = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            keys = [key.value for key, _ in node.value]
            twice = next(key for key, _ in node.value if keys.count(key.value) > 1)
            raise _refusal(f"{twice.value} is given twice", twice.start_mark)
        return mapping


def read_policy(path: Path) -> Policy:
    """Raises PolicyError, which names the file and each wrong field."""
    try:
        policy = Policy.model_validate(_parse(path))
    except ValidationError as error:
        problems = [
            (".".join(map(str, each["loc"])) or "top level", each["msg"].removeprefix("Value error, "))
            for each in error.errors()
            # A list whose items are wrong is also reported as too short.
            if not (each["type"] == "too_short" and each["input"])
            or len(each["input"]) < each["ctx"]["min_length"]
        ]
        raise PolicyError(path, problems) from None
    if problems := problems_in(policy):
        raise PolicyError(path, problems)
    return policy


def _parse(path: Path) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise PolicyError(path, [("file", error.strerror or "cannot be read")]) from None
    if len(data) > LARGEST_FILE:
        raise PolicyError(path, [("file", f"is larger than {LARGEST_FILE // 1024} KB")])
    # Text pasted from a word processor or a chat comes with no-break spaces, or inside a code fence.
    text = unicodedata.normalize("NFC", _decode(data)).replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"^```\w*\r?$", "", text, flags=re.MULTILINE)
    try:
        _refuse_blowups(text)
        return yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        place = f"line {error.problem_mark.line + 1}" if error.problem_mark else "file"
        hint = "; indent with spaces, not tabs" if re.search(r"^ *\t", text, re.MULTILINE) else ""
        raise PolicyError(path, [(place, f"{error.problem or 'is not YAML'}{hint}")]) from None
    except yaml.YAMLError:
        raise PolicyError(path, [("file", "is not YAML text")]) from None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _refuse_blowups(text: str) -> None:
    """Aliases and deep nesting let a small file take unbounded time or stack."""
    depth = 0
    for event in yaml.parse(text, Loader=_Text):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise _refusal("write this alias out in full", event.start_mark)
        if depth > DEEPEST_NESTING:
            raise _refusal(f"is nested more than {DEEPEST_NESTING} deep", event.start_mark)


def _refusal(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


@cache
def library() -> dict[str, Policy]:
    """The plan's own policies, by number."""
    policies = sorted(map(read_policy, LIBRARY.glob("*/*.yaml")), key=lambda policy: policy.number)
    return {policy.number: policy for policy in policies}
