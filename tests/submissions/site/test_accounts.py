import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from leaderboard.models import Entry
from submissions import urls
from submissions.api.urls import router
from submissions.models import Run
from tests.support.packets import packet_files, save
from tests.support.submitting import board, fresh, start_run, text, upload, work

PASSWORD = "a long and unusual phrase"


def test_a_visitor_signs_up_and_lands_where_they_were_going(client):
    details = {
        "username": "new",
        "email": "new@example.org",
        "password1": PASSWORD,
        "next": "/submit/upload/",
    }

    assert client.get("/submit/upload/").url == "/accounts/login/?next=/submit/upload/"
    assert "Upload results" in text(client.post("/accounts/signup/", details, follow=True))


def test_a_token_is_shown_once_and_can_be_replaced_or_revoked(ada, client):
    def works(token):
        return client.get("/api/v1/runs/", headers={"Authorization": f"Token {token}"}).status_code == 200

    old, new = (ada.post("/me/token/").context["made"].key for _ in range(2))

    assert (works(old), works(new)) == (False, True)
    assert new not in text(ada.get("/me/token/"))
    ada.post("/me/token/", {"revoke": "yes"})
    assert not works(new)


def test_a_withdrawn_run_leaves_the_board_and_can_be_published_again(ada, small):
    run = start_run(ada, agent="idle")
    work()

    for url, rows in [(f"/runs/{run.pk}/publish/", 1), (f"/me/withdraw/{run.entry_id}/", 0)] * 2:
        ada.post(url)
        assert len(board("small")) == rows


def test_deleting_an_account_deletes_its_entries_and_files(ada, bob, small, tmp_path, settings):
    start_run(ada, agent="idle")
    upload(ada, save(packet_files(), tmp_path / "lab.zip"))
    start_run(ada)
    kept = start_run(bob)
    assert "Your username is ada" in text(ada.post("/me/delete/", {"username": "bob"}))

    ada.post("/me/delete/", {"username": "ada"})

    assert [user.username for user in User.objects.all()] == ["bob"]
    assert (list(Entry.objects.all()), list(Run.objects.all())) == ([kept.entry], [kept])
    assert not list(settings.MEDIA_ROOT.glob("trials/*/*"))
    assert ada.get("/me/").status_code == 302


@pytest.fixture
def routes(ada, small, tmp_path):
    """Every route that names a submission: its method and URL, and whether a curator may use it too."""
    sent = upload(ada, save(packet_files(), tmp_path / "lab.zip"))
    order = {"own_agent": True, "team": "Lab", "agent": "mine", "dataset": "small"}
    run = Run.objects.get(pk=ada.post("/api/v1/runs/", order).json()["id"])
    attempt = run.attempts.first()
    return {
        "submissions:upload": ("get", sent.pk, True),
        "submissions:upload-progress": ("get", sent.pk, True),
        "submissions:packet": ("get", sent.entry_id, True),
        "submissions:run": ("get", run.pk, True),
        "submissions:run-progress": ("get", run.pk, True),
        "submissions:new-run": ("get", run.pk, False),
        "submissions:resume": ("post", run.pk, False),
        "submissions:publish": ("post", run.pk, False),
        "submissions:cancel": ("post", run.pk, False),
        "submissions:withdraw": ("post", sent.entry_id, False),
        "api-upload-detail": ("get", sent.pk, False),
        "api-upload-withdraw": ("post", sent.pk, False),
        "api-run-detail": ("get", run.pk, False),
        "api-run-attempts": ("get", run.pk, False),
        **{
            f"api-run-{name}": ("post", run.pk, False) for name in ("resume", "cancel", "publish", "withdraw")
        },
        **{f"api-attempt-{name}": ("post", attempt.pk, False) for name in ("open", "finish")},
    }


def test_only_its_owner_and_curators_reach_a_submission(routes, ada, bob, curator):
    with_ids = {f"submissions:{each.name}" for each in urls.urlpatterns if each.pattern.converters}
    with_ids |= {each.name for each in router.urls if each.pattern.converters}
    assert set(routes) == with_ids - {"submissions:world"}

    for name, (method, pk, for_curators) in routes.items():
        url = reverse(name, args=[pk])
        visitor, other, curating, owner = (getattr(who, method)(url) for who in (Client(), bob, curator, ada))

        assert visitor.status_code in (401, 404) or visitor.url.startswith("/accounts/login/"), name
        assert other.status_code == 404, name
        assert curating.status_code == (200 if for_curators else 404), name
        assert owner.status_code in (200, 302, 409), name
    assert bob.get("/api/v1/runs/").json()["results"] == bob.get("/api/v1/uploads/").json()["results"] == []


def test_a_forged_form_changes_nothing(ada, small):
    run, strict = start_run(ada), Client(enforce_csrf_checks=True)
    strict.force_login(ada.user)

    for url in (f"/runs/{run.pk}/cancel/", f"/api/v1/runs/{run.pk}/cancel/"):
        assert strict.post(url).status_code == 403
    assert fresh(run).state == "running"
