"""Tool arguments: their types, their published schema, and what is said when they are wrong."""

import json
from collections.abc import Iterator
from datetime import date, datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationError,
)
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import CoreSchema, ErrorDetails

LARGEST_ARGUMENTS = 200_000
LONGEST_MESSAGE = 8_000
DEEPEST_ARGUMENTS = 16
MOST_PROBLEMS = 12

Schema = dict[str, Any]
T = TypeVar("T")


class Input(BaseModel):
    """An object that an agent sends."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )


class _OrJsonText:
    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"anyOf": [handler(schema), {"type": "string", "description": "The same, as JSON text."}]}


def _parse_json_text(value: object) -> object:
    if not isinstance(value, str):
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        raise ValueError("must be an object, or JSON text of one") from None


def _date_part(value: object) -> object:
    return value[:10] if isinstance(value, str) and value[10:11] in ("T", " ") else value


def _local(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)


# Some harnesses send a nested object as a string of JSON.
Nested = Annotated[T, BeforeValidator(_parse_json_text), _OrJsonText()]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Speech = Annotated[Text, StringConstraints(max_length=LONGEST_MESSAGE)]
Day = Annotated[date, BeforeValidator(_date_part), Field(description="A date, as in 2026-06-30.")]
Moment = Annotated[
    datetime,
    AfterValidator(_local),
    Field(description="The plan's local time, as in 2026-06-16T14:00:00. A time zone is ignored."),
]
CaseId = Annotated[str, Field(description="The case's id.")]


def doc(description: str) -> Any:
    """Describes an argument: `Annotated[str, doc("...")]`."""
    return Field(description=description)


class _PlainSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(model: type[BaseModel]) -> Schema:
    """With references written out in place, since some model APIs refuse `$ref`."""
    schema = model.model_json_schema(schema_generator=_PlainSchema)
    definitions = schema.pop("$defs", {})

    def inline(node: Any) -> Any:
        if isinstance(node, list):
            return [inline(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            rest = {key: value for key, value in node.items() if key != "$ref"}
            return inline(definitions[node["$ref"].rpartition("/")[2]] | rest)
        titled = isinstance(node.get("title"), str)
        return {key: inline(value) for key, value in node.items() if not (titled and key == "title")}

    inlined: Schema = inline(schema)
    return inlined


def explain(error: ValidationError, schema: Schema) -> str:
    problems = [_explain(problem, schema) for problem in error.errors()]
    more = [f"And {len(problems) - MOST_PROBLEMS} more."] if len(problems) > MOST_PROBLEMS else []
    return " ".join([*problems[:MOST_PROBLEMS], *more])


def _explain(problem: ErrorDetails, schema: Schema) -> str:
    field = ".".join(str(part)[:80] for part in problem["loc"]) or "arguments"
    if problem["type"] == "extra_forbidden":
        allowed = ", ".join(dict.fromkeys(_fields_at(schema, problem["loc"][:-1]))) or "none"
        return f"{field}: no such field; the fields here are: {allowed}."
    return f"{field}: {problem['msg'].removeprefix('Value error, ')}."


def _fields_at(schema: Schema, path: tuple[int | str, ...]) -> Iterator[str]:
    for branch in schema.get("anyOf", ()):
        yield from _fields_at(branch, path)
    if not path:
        yield from schema.get("properties", ())
    elif (
        inner := schema.get("items")
        if isinstance(path[0], int)
        else schema.get("properties", {}).get(path[0])
    ):
        yield from _fields_at(inner, path[1:])


def as_plain_json(arguments: object) -> dict[str, Any]:
    """A copy that any store can hold. Raises ValueError, with words for the agent, if there can be none."""
    if not isinstance(arguments, dict):
        raise ValueError("The arguments must be a JSON object.")
    if _deeper_than(DEEPEST_ARGUMENTS, arguments):
        raise ValueError(f"The arguments are nested more than {DEEPEST_ARGUMENTS} deep.")
    try:
        text = json.dumps(arguments, allow_nan=False, ensure_ascii=False)
    except (TypeError, ValueError):
        raise ValueError("The arguments hold a value that JSON cannot, such as NaN.") from None
    if len(text) > LARGEST_ARGUMENTS:
        raise ValueError(f"The arguments take {len(text):,} characters; the limit is {LARGEST_ARGUMENTS:,}.")
    plain: dict[str, Any] = json.loads(text.encode(errors="replace"))
    return plain


def _deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list | tuple):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, each) for each in inner)
