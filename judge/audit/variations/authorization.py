from simulator.agents.edits import Edit

VARIATIONS: dict[str, Edit] = {}
