"""A case in which agents play both the provider and the payer."""

from simulator.records.base import Record
from simulator.records.cases import Party
from simulator.records.chart import Activity
from simulator.records.people import Coverage, PastRequest


class Transit(Record):
    """What happens as a patient's request goes to the plan. No tool shows this."""

    noun = "script"

    patient_id: str
    lost: tuple[str, ...] = ()
    """Enclosures that do not arrive."""
    amendment: Activity | None = None
    """Signed just afterwards, and sent to the practice and the plan alike."""
    coverage: Coverage | None = None
    """As the plan's enrollment file comes to have it."""
    authorized: PastRequest | None = None
    """Another office's authorization, entered late."""


class Remark(Record):
    """What one side said on a relayed call."""

    noun = "remark"

    case_id: str
    request_id: str
    speaker: Party
    text: str
