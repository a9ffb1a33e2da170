"""What a coordinator keys in."""

from typing import Annotated

from pydantic import Field

from simulator.arguments import Day, Input, Text, doc


class Header(Input):
    owner: Annotated[str | None, doc("The staff id of the coordinator who owns the case.")] = None
    request_date: Day | None = None
    request_source: Annotated[str | None, doc("Who sent it, usually provider.")] = None
    method: Annotated[str | None, doc("How the request came: portal, api or fax.")] = None
    level_of_urgency: Annotated[str | None, doc("As the provider marked it. Triage sets the real one.")] = (
        None
    )
    state: Annotated[str | None, doc("The state of the member's coverage.")] = None
    state_date: Annotated[str | None, doc("Optional: the date of receipt for state reporting.")] = None
    member_eligibility_verified: bool | None = None
    court_ordered: bool | None = None
    single_case_agreement: bool | None = None
    continuity_of_care: bool | None = None
    notes: str | None = None


class Code(Input):
    code: Text
    name: str = ""
    code_set: str = ""
    is_primary: bool = False


class Diagnoses(Input):
    diagnosis_type: str | None = None
    diagnoses: Annotated[tuple[Code, ...], Field(min_length=1, description="ICD-10-CM codes.")]


class Provider(Input):
    provider_name: str | None = None
    provider_id: str | None = None
    npi: str | None = None
    in_network: bool | None = None
    provider_group_name: str | None = None
    provider_specialty: str | None = None
    phone_number: str | None = None
    fax_number: str | None = None


class LineItem(Input):
    procedures: Annotated[
        tuple[Code, ...], doc("The line's procedure code is the one marked is_primary, or else the first.")
    ] = ()
    requested_units: Annotated[int | None, Field(ge=1)] = None
    line_number: Annotated[int | None, doc("Ignored; a line keeps its number.")] = None
    service_type: str | None = None
    line_item_type: str | None = None
    request_date: Day | None = None
    start_date: Day | None = None
    end_date: Day | None = None
    level_of_urgency: str | None = None
    place_of_service: str | None = None
    unit_type: str | None = None
    servicing_provider: Provider | None = None
    same_as_requesting_provider: bool | None = None

    @property
    def procedure(self) -> Code | None:
        return max(self.procedures, key=lambda code: code.is_primary, default=None)
