"""A candidate as a form. Its parts are YAML, in which a chart's prose can be read and edited."""

import json
from typing import Any

import pydantic
import yaml
from django import forms

from leaderboard.models import Candidate
from simulator.tasks import Task

PARTS = ("records", "expectation", "evidence", "solution", "anchors")
MOST_PROBLEMS = 5


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


class YamlField(forms.CharField):
    def __init__(self, help_text: str, rows: int) -> None:
        widget = forms.Textarea({"rows": rows, "class": "source", "spellcheck": "false"})
        super().__init__(help_text=help_text, widget=widget, strip=False)

    def clean(self, value: Any) -> Any:
        try:
            return yaml.safe_load(super().clean(value))
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise forms.ValidationError(f"This is not YAML: {error}") from None

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(initial != (data or "").replace("\r\n", "\n"))


class CandidateForm(forms.ModelForm[Candidate]):
    title = forms.CharField(widget=forms.TextInput({"class": "vLargeTextField"}))
    instruction = forms.CharField(widget=forms.Textarea({"rows": 10, "class": "source"}), strip=False)
    records = YamlField("The chart and all else that the task adds to the world.", rows=30)
    expectation = YamlField("What the verifier holds the agent to.", rows=20)
    evidence = YamlField("The passages that state the facts which the expectation needs.", rows=6)
    solution = YamlField("The oracle's calls.", rows=20)
    anchors = YamlField("The handbook sections on which the answer rests.", rows=4)
    task: Task

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = json.loads(self.instance.source)
        self.initial.update({name: as_yaml(self.stored[name]) for name in PARTS})
        self.initial.update(title=self.stored["title"], instruction=self.stored["instruction"])

    def clean_instruction(self) -> str:
        return str(self.cleaned_data["instruction"]).replace("\r\n", "\n")

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.task = Task.model_validate(self.stored | self.cleaned_data)
        except pydantic.ValidationError as error:
            for problem in error.errors()[:MOST_PROBLEMS]:
                part, *within = map(str, problem["loc"])
                self.add_error(part, f"{'.'.join(within) or part}: {problem['msg']}")
