from typing import Literal

from simulator.records.base import Frozen


class CareExpectation(Frozen):
    kind: Literal["cm"]
    patient_id: str
