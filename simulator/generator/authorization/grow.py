from handbook.skill import Handbook
from simulator.generator.dice import Dice
from simulator.generator.story import Workshop
from simulator.records.base import Record
from simulator.tasks import Recipe, Task


def subjects(handbook: Handbook) -> list[str]:
    return []


def grow(dice: Dice, workshop: Workshop, recipe: Recipe) -> Task:
    raise NotImplementedError


def decoy(dice: Dice, workshop: Workshop) -> list[Record]:
    return []
