"""The faults that `careless` makes, and that the audit proves the verifier to catch."""

from simulator.agents.edits import Slip
from simulator.agents.slips import authorization, care, utilization
from simulator.vocabulary import Domain

SLIPS: dict[Domain, tuple[Slip, ...]] = {
    "pa_provider": authorization.SLIPS,
    "pa_um": utilization.SLIPS,
    "cm": care.SLIPS,
}
