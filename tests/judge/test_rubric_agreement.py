import pytest

from judge.rubric.agreement import cohens_kappa, compare
from judge.scorecard import Check, Scorecard


def card(rule="pass", judge="a-model", **rubric):
    checks = [Check(name=name, layer="rubric", stage="p2p", outcome=each) for name, each in rubric.items()]
    return Scorecard(checks=(Check(name="rule", stage="p2p", outcome=rule), *checks), judge=judge)


def test_kappa_of_a_table_worked_by_hand():
    # Observed 35/50; by chance 0.5 * 0.6 + 0.5 * 0.4.
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert cohens_kappa(pairs) == pytest.approx(0.4)


@pytest.mark.parametrize(
    ("pairs", "kappa"),
    [
        ([(True, True), (False, False)], 1),
        ([(True, False), (False, True)], -1),
        ([(True, True), (True, False)], 0),
        ([(True, True)] * 3, None),
        ([], None),
    ],
)
def test_kappa_at_its_edges(pairs, kappa):
    assert cohens_kappa(pairs) == kappa


def test_a_trial_flips_only_when_its_result_changes():
    first = {
        "same": card(a="fail"),
        "flips": card(a="pass", b="pass"),
        "failed by rule": card("fail", a="pass"),
    }
    second = {
        "same": card(a="fail"),
        "flips": card(a="pass", b="fail"),
        "failed by rule": card("fail", a="fail"),
    }
    agreement = compare(first, second)
    assert (agreement.n_trials, agreement.n_verdicts, agreement.n_agreed) == (3, 4, 2)
    assert agreement.kappa == pytest.approx(0.2)
    assert agreement.flipped == ["flips"]


def test_only_what_both_judges_decided_is_compared():
    first = {1: card(a="pass", b="pass", c="pass"), 2: card(a="fail"), 3: card(a="fail")}
    second = {1: card(a="pass", b="not_applicable"), 2: card(judge=None)}
    agreement = compare(first, second)
    assert (agreement.n_trials, agreement.n_verdicts, agreement.flipped) == (1, 1, [])
