import pytest

from handbook.policies.files import LARGEST_FILE, LIBRARY, PolicyError, read_policy

SOURCE = LIBRARY / "medical/knee-replacement.yaml"
TEXT = SOURCE.read_text()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my policy.yaml"


@pytest.mark.parametrize(
    ("old", "new", "field", "cause"),
    [
        ("title: Total knee replacement\n", "", "title", "required"),
        ("service_type: surgical", "service_type: surgery", "service_type", "'surgical'"),
        ("specialty:", "speciality:", "speciality", "not permitted"),
        ("code: M17.11", "code: knee", "diagnoses.0.code", "pattern"),
        (
            "fact: grade, at_least: 3",
            "fact: grades, at_least: 3",
            "criteria.imaging.fact",
            "grade, deformity",
        ),
        ("fact: grade, at_least: 3", "fact: grade, at_least: high", "criteria.0.at_least", "number"),
        ("fact: grade, at_least: 3", "fact: grade, at_least: .nan", "criteria.0.at_least", "number"),
        ("fact: limited, equals: true", "fact: grade, equals: true", "criteria.function", "at_least"),
        ("grade {limit} or", "grade 3 or", "criteria.0", "{limit}"),
        ("K-L {value}", "K-L {grade}", "facts.grade.number.say.1", "{value}"),
        ("K-L {value}", "K-L {value} {he.__class__}", "facts.grade.number.say.1", "unknown blank"),
        ("range: [1, 4]", "range: [4, 1]", "facts.grade.number", "lowest"),
        ("ended_in: visit", "ended_in: consult", "facts.therapy_weeks", "consult"),
        ("medicaid: {therapy: 6}", "medicaid: {rehab: 6}", "lines.medicaid.rehab", "therapy"),
        ("medicaid: {therapy: 6}", "medicaid: {function: 6}", "lines.medicaid.function", "waived"),
        (
            "medicaid: {therapy: 6}",
            "medicaid: {therapy: waived, unsuitable: waived}",
            "lines",
            "conservative",
        ),
        ("until: 2025-12-31", "until: 12/01/2025", "earlier.0.until", "date"),
        ("basis: LCD L36575", "title: Again", "line 2", "title is given twice"),
        ("patients: {ages: [54, 82]}", "patients: {ages: [54, 82]", "line ", "expected"),
    ],
)
def test_a_malformed_policy_is_refused_with_its_file_and_field(path, old, new, field, cause):
    assert old in TEXT
    path.write_text(TEXT.replace(old, new, 1))
    with pytest.raises(PolicyError) as refusal:
        read_policy(path)
    assert f"{path}: {field}" in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "top level"),
        (b"- a list", "top level"),
        (b"\x00\x01\x02", "not YAML"),
        (b"a: &a [x, x]\nb: [*a, *a]", "alias"),
        (b"[" * 5000, "nest"),
        (b"a:\n\tb: c", "spaces, not tabs"),
        (b"#" * (LARGEST_FILE + 1), "larger than 256 KB"),
    ],
    ids=["empty", "list", "binary", "alias", "deep", "tabs", "large"],
)
def test_a_file_that_is_no_policy_is_refused(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(PolicyError, match=cause):
        read_policy(path)


def test_a_missing_file_is_named(path):
    with pytest.raises(PolicyError, match=r"my policy\.yaml: file: No such file"):
        read_policy(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_reads_the_same_however_it_was_saved(path, encoding, newline):
    path.write_text(TEXT.replace("Total knee", "Tötal knee"), encoding=encoding, newline=newline)
    assert read_policy(path) == read_policy(SOURCE).model_copy(update={"title": "Tötal knee replacement"})


def test_an_unquoted_code_keeps_its_leading_zeros(path):
    path.write_text(TEXT.replace('"27447"', "01402"))
    assert read_policy(path).services[0].code == "01402"


def test_it_reads_the_same_when_pasted_from_a_chat(path):
    pasted = TEXT.replace("title: Total knee", "title:\N{NO-BREAK SPACE}Total\N{NO-BREAK SPACE}knee")
    path.write_text(f"```yaml\n{pasted}```\n", encoding="utf-8")
    assert read_policy(path) == read_policy(SOURCE)
