"""The verifier: deterministic checks, the rubric judge, the failure taxonomy and the audit of all three."""
