"""What each domain's verifier expects of a task. No tool shows any of it."""

from typing import Annotated

from pydantic import Field

from simulator.expectations.arena import ArenaExpectation
from simulator.expectations.authorization import AuthorizationExpectation
from simulator.expectations.care import CareExpectation
from simulator.expectations.utilization import UtilizationExpectation

Expectation = Annotated[
    AuthorizationExpectation | UtilizationExpectation | CareExpectation | ArenaExpectation,
    Field(discriminator="kind"),
]
