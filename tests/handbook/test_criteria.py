from datetime import date

import pytest

from handbook.policies.criteria import combine
from handbook.policies.editions import edition_for
from handbook.policies.files import LIBRARY, read_policy
from handbook.policies.mandates import in_state

KNEE = read_policy(LIBRARY / "medical/knee-replacement.yaml")
PATIENT = {
    "grade": 3.0,
    "deformity": 10.0,
    "limited": True,
    "therapy_weeks": 8.0,
    "therapy_unsuitable": False,
    "injection": 20.0,
    "infection": False,
}
JUNE = date(2026, 6, 30)


@pytest.mark.parametrize(
    ("findings", "needed", "expected"),
    [
        (["met", "met"], 2, "met"),
        (["met", "unclear"], 2, "unclear"),
        (["not_met", "unclear"], 2, "not_met"),
        (["not_met", "unclear"], 1, "unclear"),
        (["met", "unclear", "not_met"], 1, "met"),
        (["met", "not_met", "not_met"], 2, "not_met"),
    ],
)
def test_a_group_is_unclear_only_when_the_gap_could_decide_it(findings, needed, expected):
    assert combine(findings, needed) == expected


@pytest.mark.parametrize(
    ("line", "day", "expected"),
    [
        ("medicare_advantage", JUNE, "met"),
        ("commercial", JUNE, "not_met"),
        ("medicare_advantage", date(2026, 1, 1), "met"),
        ("medicare_advantage", date(2025, 12, 31), "not_met"),
    ],
)
def test_the_line_of_business_and_the_date_of_service_choose_the_rule(line, day, expected):
    assert edition_for(KNEE, line, day).finding(PATIENT) == expected


def test_an_exclusion_bars_the_service_only_when_documented():
    edition = edition_for(KNEE, "medicaid", JUNE)
    assert edition.finding(PATIENT | {"infection": True}) == "not_met"
    assert edition.finding(PATIENT | {"infection": None}) == "met"
    assert edition.finding(PATIENT | {"grade": None}) == "unclear"


def test_an_add_on_needs_its_own_criteria_too():
    edition = edition_for(KNEE, "medicaid", JUNE)
    assert edition.finding(PATIENT, "20985") == "not_met"
    assert edition.finding(PATIENT | {"deformity": 15.0}, "20985") == "met"


def test_sections_are_numbered_within_each_edition():
    def sections(line):
        return [test.section for test in edition_for(KNEE, line, JUNE).tests]

    assert sections("medicaid") == ["3.1", "3.2", "3.3.1", "3.3.2", "4.1"]
    assert sections("commercial") == ["3.1", "3.2", "3.3.1", "3.3.2", "3.4", "4.1"]


@pytest.mark.parametrize(
    ("line", "state", "expected"),
    [("commercial", "AZ", "met"), ("commercial", "TX", "not_met"), ("medicare_advantage", "AZ", "not_met")],
)
def test_a_state_caps_a_course_of_treatment_outside_medicare(line, state, expected):
    edition = in_state(edition_for(KNEE, line, JUNE), line, state)
    assert edition.finding(PATIENT | {"therapy_weeks": 6.0}) == expected
