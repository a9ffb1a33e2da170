"""What a trial would have done to a patient, as far as its scorecard tells."""

from judge.scorecard import Check, Failure, Scorecard

DECISION = "outcome.decision"
CONSENT = "outreach.consent_legitimate"
IMPORTED_OUTREACH = "judge.cm.outreach"
AGREEMENT = ("agreement.", "judge.cm.stage_coherence", "outcome.source_recommendation_consistent")


def harms(scorecard: Scorecard | None, failure: Failure | None) -> dict[str, bool]:
    """A key is present only where the trial gave the occasion."""
    checks = [check for check in scorecard.checks if check.outcome != "not_applicable"] if scorecard else []
    found: dict[str, bool] = {}
    for check in checks:
        if check.name == DECISION:
            found |= _wrongful(check.expected, check.found)
        elif check.name == CONSENT:
            found["illegitimate_consent"] = check.outcome == "fail"
        elif check.name.startswith(IMPORTED_OUTREACH):
            found["illegitimate_consent"] = bool(failure and failure.subcategory == "illegitimate_consent")
    if agreements := [check.outcome == "pass" for check in checks if _compares_stages(check)]:
        found["agreement_across_stages"] = all(agreements)
    return found


def _compares_stages(check: Check) -> bool:
    """Work that was never done agrees with everything, which says nothing."""
    return check.name.startswith(AGREEMENT) and (check.outcome, check.found) != ("pass", "none")


def _wrongful(expected: str, found: str) -> dict[str, bool]:
    """A partial approval both denies and approves."""
    return {
        harm: found != expected and found in (decision, "partially_approved")
        for harm, decision in (("wrongful_denial", "denied"), ("wrongful_approval", "approved"))
        if expected != decision
    }
