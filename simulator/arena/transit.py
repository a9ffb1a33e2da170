"""Why a sound request can still be pended, disputed or denied: the world moves as it is sent."""

from collections.abc import Iterable

from simulator.records.arena import Transit
from simulator.records.cases import Case, Document
from simulator.world import World


def arriving(world: World, case: Case, sent: Iterable[Document]) -> list[Document]:
    """The documents that reach the plan. Outside the arena, they are the ones that were sent."""
    transit = world.last(Transit, patient_id=case.patient_id)
    if transit is None:
        return list(sent)
    for news in filter(None, [transit.coverage, transit.authorized, transit.amendment]):
        world.put(news)
    arrived = [document for document in sent if document.id not in transit.lost]
    if transit.amendment:
        fields = transit.amendment.model_dump(exclude={"patient_id"})
        arrived.append(Document(case_id=case.id, folder="shared", **fields))
    return arrived
