from typing import Literal

from simulator.records.base import Frozen


class AuthorizationExpectation(Frozen):
    kind: Literal["pa_provider"]
    patient_id: str
