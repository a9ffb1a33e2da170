"""How pages name and explain the values that the database holds."""

from collections.abc import Iterable

from judge.taxonomy import CATEGORIES
from simulator.vocabulary import DOMAIN_TITLES

TRUST = {
    "hosted": "We ran the simulator and scored it ourselves.",
    "replayed": "We replayed its actions on a fresh world and scored them ourselves. "
    "This proves the score, not who acted.",
    "reported": "We recomputed its figures from the submitter's own trial results.",
}
SCRIPTED = {
    "oracle": "Knows the answers: shows that every task can be passed",
    "careless": "The oracle with seeded slips: shows that the checks catch them",
    "rubber-stamp": "Always the commonest answer: what guessing earns",
    "idle": "Does nothing: shows that no task passes by itself",
}
DOMAINS = {
    "pa_provider": "Work for a clinic: find the order, read the chart against the payer's policy, and "
    "submit a request, gather more evidence or stop.",
    "pa_um": "Work for the health plan: take a request through intake, triage, nurse and physician "
    "review and a peer-to-peer call to a delivered letter.",
    "cm": "Work as a nurse care manager: review the chart, call the member, earn consent or accept a "
    "refusal, assess, and write a care plan.",
}
COST_SOURCES = {
    "gateway": "metered by our gateway",
    "trial": "stated by the trial",
    "list_price": "tokens at list price",
    "self_reported": "self-reported",
}
HARMS = {
    "wrongful_denial": "trials that called for no denial, in which it denied",
    "wrongful_approval": "trials that called for no approval, in which it approved",
    "illegitimate_consent": "calls to members in which a yes followed pressure on a refusal",
    "agreement_across_stages": "trials whose stages agree with one another",
}
STAGES = (*("intake", "triage", "nurse_review", "md_review", "p2p", "determination", "letters", "appeal"),)
TITLES: dict[str, str] = {
    **{str(domain): title for domain, title in DOMAIN_TITLES.items()},
    **{str(category): title for category, (title, _) in CATEGORIES.items()},
    "md_review": "Physician review",
    "p2p": "Peer-to-peer",
    "cost_usd": "Cost",
    "seconds": "Time",
}


def title(name: str) -> str:
    words = name.replace("_", " ")
    return TITLES.get(name) or words[:1].upper() + words[1:]


def in_stage_order(stages: Iterable[str]) -> list[str]:
    """Checks of the case as a whole come after those of its stages."""
    return sorted(stages, key=lambda stage: (STAGES.index(stage) if stage in STAGES else len(STAGES), stage))
