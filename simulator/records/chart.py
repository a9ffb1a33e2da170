"""The provider's chart."""

from datetime import date
from typing import Literal

from simulator.records.base import Record

ActivityKind = Literal[
    "progress_note",
    "imaging_report",
    "lab_result",
    "procedure_report",
    "outside_record",
    "medication",
    "telephone_note",
    "immunization",
]


class Activity(Record):
    noun = "chart entry"

    patient_id: str
    day: date
    kind: ActivityKind
    title: str
    author: str
    text: str


class Order(Record):
    noun = "order"

    patient_id: str
    practitioner_id: str
    day: date
    description: str
    status: Literal["open", "completed", "cancelled"]
