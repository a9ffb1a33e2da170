from simulator.tasks import Recipe

SLOTS: tuple[Recipe, ...] = ()
