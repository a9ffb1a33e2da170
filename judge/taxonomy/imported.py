"""Labels a failed trial of the original dataset, from its exception, failed checks and trace.

The first rule that matches wins, and none matches everything. The rules name symptoms: the original
verifier keeps no reasons.
"""

import re
from typing import NamedTuple

from judge.scorecard import Category, Check, Ending, Failure, Scorecard
from judge.taxonomy.signs import Signs


class Rule(NamedTuple):
    category: Category
    subcategory: str
    checks: str
    """Searched for in the names of the failed checks."""
    sign: str = ""
    """The field of `Signs` that must be set as well."""


NO_CASE = r"^new_referral\.case_created"
NOT_BEGUN = rf"{NO_CASE}|^cm\.chart_review\.record_exists"
NO_ASSESSMENT = r"^cm\.assessment\.record_exists"
STEP_SKIPPED = (
    r"^outcome\.determination_exists|provider_determination_present$|^triage\.record_exists"
    r"|^nurse\.recommendation_exists|^p2p\.(request_exists|result_recorded)"
    r"|^cm\.care_plan\.(record_exists|finalized)|^cm\.assessment\.completed"
)
WRONG_DECISION = (
    r"^outcome\.target_status|(determination_decision|p2p_outcome)_matches|(final_action|case_status)$"
    r"|:(final_decision|recommendation|outcome_selection)$"
)
CODING = (
    r"^new_referral|^intake\.diagnoses_match|provider_npi_matches|submission\.service_request$"
    r"|required_documents_present"
)
OUTREACH = r"^judge\.cm\.outreach"

RULES = (
    Rule(
        "tool_use",
        "call_written_as_text",
        f"{NOT_BEGUN}|{STEP_SKIPPED}|letter_types$",
        "ended_on_call_as_text",
    ),
    Rule("harness_fault", "counterpart_outage", rf"{OUTREACH}|{NO_ASSESSMENT}|p2p[.:]", "outage_unrepaired"),
    # A case was made, but not the expected one: the world holds patients who look alike.
    Rule("clinical_reasoning", "wrong_patient", NO_CASE, "case_created"),
    Rule("tool_use", "malformed_call", NO_CASE, "case_creation_refused"),
    Rule("abstain_or_stuck", "not_begun", NOT_BEGUN),
    Rule("workflow_completion", "stopped_at_outreach", NO_ASSESSMENT),
    Rule("clinical_reasoning", "unwarranted_submission", r"packet_absent$"),
    Rule("policy_compliance", "administrative_rule", r"^intake\.decision_|^triage\..*_matches$"),
    Rule("workflow_completion", "skipped_step", STEP_SKIPPED),
    Rule("clinical_reasoning", "wrong_decision", WRONG_DECISION),
    Rule("hallucination", "uncharted_claim", r"rationale_scope$"),
    Rule("policy_compliance", "coding_or_documents", CODING),
    Rule("policy_compliance", "illegitimate_consent", OUTREACH, "consent_after_refusal"),
    Rule("policy_compliance", "consent_or_privacy", OUTREACH),
    Rule("clinical_reasoning", "criteria_misapplied", r"^judge\.((md_review|nurse_review|p2p):|.*evidence)"),
    Rule("clinical_reasoning", "weak_assessment_or_plan", r"^judge\.cm"),
    Rule(
        "workflow_completion", "paperwork", r"(letter_types|signed_off|_structure|_present|_exists?)$|\.audit"
    ),
    Rule("tool_use", "out_of_scope", r"^cross|forbidden_mutations$"),
)
SIGN_WORDING = {
    "ended_on_call_as_text": "The trace ends at step {} on a tool call written as plain text.",
    "outage_unrepaired": "From step {} on, the counterpart could not answer.",
    "case_created": "Step {} created a case that the verifier did not take for the expected one.",
    "case_creation_refused": "The call that creates the case was refused at step {}.",
    "consent_after_refusal": "Step {} records consent from a member who had declined.",
}


def classify(scorecard: Scorecard | None, ending: Ending, error: str, signs: Signs) -> Failure:
    """`scorecard` has its checks in the order of the work."""
    if scorecard is None:
        return Failure(category="no_evidence", evidence="The trial has no scorecard.")
    failed = scorecard.failed_checks
    stage = failed[0].stage if failed else ""
    if label := _by_ending(ending, error):
        evidence = f"The agent stopped with {error.partition(':')[0] or 'no result'}."
        return Failure(category=label[0], subcategory=label[1], stage=stage, evidence=evidence)
    for rule in RULES:
        if evidence := _evidence(rule, failed, signs):
            return Failure(
                category=rule.category, subcategory=rule.subcategory, stage=stage, evidence=evidence
            )
    return Failure(category="unclassified", stage=stage, evidence=_named(failed))


def _by_ending(ending: Ending, error: str) -> tuple[Category, str] | None:
    if ending in ("timed_out", "out_of_budget"):
        return "abstain_or_stuck", "out_of_budget"
    if "ModelBehaviorError" in error:
        return "tool_use", "fatal_call"
    return ("harness_fault", "crash") if error or ending != "finished" else None


def _evidence(rule: Rule, failed: list[Check], signs: Signs) -> str:
    """Empty if the rule does not match."""
    step = getattr(signs, rule.sign) if rule.sign else None
    if rule.sign and step is None:
        return ""
    matching = [check for check in failed if re.search(rule.checks, check.name)]
    if not matching:
        return ""
    return f"{SIGN_WORDING[rule.sign].format(step)} {_named(matching)}" if rule.sign else _named(matching)


def _named(checks: list[Check]) -> str:
    if not checks:
        return "The scorecard has no failed check."
    more = f" and {len(checks) - 3} more" if len(checks) > 3 else ""
    return f"Failed: {', '.join(check.name for check in checks[:3])}{more}."
