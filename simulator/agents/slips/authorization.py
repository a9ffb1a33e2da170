from simulator.agents.edits import Slip

SLIPS: tuple[Slip, ...] = ()
