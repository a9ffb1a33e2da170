import posixpath
import re

import pytest

from handbook.policies.files import library
from handbook.render import render
from simulator.task_sets import released

KNEE = "references/medical-library/medical-policies/MP-101"


@pytest.fixture(scope="module")
def handbook():
    return render(library().values())


def test_the_library_is_as_large_as_promised_with_no_two_pages_alike(handbook):
    assert len(handbook.policies) >= 150
    assert sum(bool(policy.basis) for policy in handbook.policies.values()) >= 20
    assert len({page.text for page in handbook.documents.values()}) == len(handbook.documents) >= 1279


def test_every_link_leads_to_a_page_and_section(handbook):
    broken = [
        (page.path, link)
        for page in handbook.documents.values()
        for link in re.findall(r"\]\(([^)]+)\)", page.text)
        if not handbook.has_section(
            page.path + link if link.startswith("#") else posixpath.normpath(f"/{page.path}/../{link}")[1:]
        )
    ]
    assert broken == []


def test_an_edition_states_its_own_limits(handbook):
    assert "lasted at least 12 weeks" in handbook.documents[f"{KNEE}/MP-101-COM-v2.md"].text
    assert "lasted at least 6 weeks" in handbook.documents[f"{KNEE}/MP-101-MCD-v2.md"].text
    assert "grade 4 or higher" in handbook.documents[f"{KNEE}/MP-101-MCD-v1.md"].text


@pytest.mark.parametrize("query", ["27447", "knee replacements", "MP-101", 'M17.11 "knee* (replacement'])
def test_search_finds_a_policy_by_code_word_or_number(handbook, query):
    assert any(hit.page.path.startswith(KNEE) for hit in handbook.search(query, limit=3))


def test_a_query_with_no_words_finds_nothing(handbook):
    assert handbook.search('"*" -- ()') == []


def test_a_scope_takes_pages_out_of_the_folder_and_the_search(handbook, tmp_path):
    handbook.write(tmp_path, "no_medical")
    assert [path.name for path in (tmp_path / "references/medical-library").iterdir()] == ["README.md"]
    assert (tmp_path / "references/payer-um/workflow.md").exists()
    assert not any(
        "medical-library" in hit.page.path for hit in handbook.search("knee policy", scope="no_medical")
    )


def test_the_released_handbook_says_that_it_is_not_for_clinical_use():
    assert "not for clinical use" in released().handbook.documents["SKILL.md"].text
