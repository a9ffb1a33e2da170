"""Both routes in real Chromium, with a real worker."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, browser, page, sign_in  # noqa: F401
from tests.support.packets import job_files, save
from tests.support.submitting import KEY, MODEL

# ruff: noqa: F811


def press(page, name):
    assert_accessible(page)
    page.get_by_role("button", name=name, exact=True).click()


def test_a_newcomer_uploads_a_job_and_a_curator_approves_it(
    page, live_server, curator, small, workers, tmp_path
):
    workers.start()
    page.goto("/submit/")
    assert_accessible(page)
    page.get_by_role("link", name="Upload results").click()
    assert_accessible(page)
    page.get_by_role("link", name="sign up").click()
    for label, typed in [
        ("Username", "new"),
        ("Email", "new@example.org"),
        ("Password", "an unusual phrase"),
    ]:
        page.get_by_label(label).fill(typed)
    press(page, "Sign Up")

    page.get_by_label("Archive").set_input_files(save(job_files(), tmp_path / "job.zip"))
    press(page, "Upload")
    expect(page.get_by_text("leaves something out")).to_be_visible()
    page.get_by_label("Team").fill("Night shift")
    press(page, "Go on")
    expect(page.get_by_text("once a curator approves it")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="My submissions").click()
    expect(page.get_by_text("Awaiting approval")).to_be_visible()
    assert_accessible(page)

    sign_in(page, live_server, curator, curator.user)
    page.goto("/admin/leaderboard/entry/")
    page.get_by_role("link", name="claude-code with").click()
    page.get_by_role("button", name="Approve").click()
    page.goto("/?dataset=chi-bench-v1.0.0")
    expect(page.get_by_text("Night shift")).to_be_visible()


def test_a_user_watches_a_hosted_run_publishes_it_and_downloads_it(
    page, live_server, ada, small, provider, workers
):
    sign_in(page, live_server, ada, ada.user)
    page.goto("/submit/run/")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_label("Team").fill("Lab")
    page.get_by_label("Harness", exact=True).select_option("claude-code")
    page.get_by_label("API key", exact=True).fill(KEY)
    page.get_by_label("Model", exact=True).fill(MODEL)
    page.get_by_label("Attempts a task").fill("1")
    for domain in ("Prior authorization", "Care management"):
        page.get_by_label(domain).uncheck()
    expect(page.get_by_text("About $1.30 for 1 trial")).to_be_visible()
    press(page, "Start the run")

    expect(page.get_by_text("Waiting for a worker")).to_be_visible()
    assert_accessible(page)
    workers.start()
    expect(page.get_by_role("link", name="Passed trace")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("Its key is erased")).to_be_visible()
    press(page, "Publish")

    expect(page.get_by_text("Your run is published")).to_be_visible()
    with page.expect_download() as download:
        page.locator("a[href^='/packets/']").first.click()
    assert download.value.suggested_filename.endswith("claude-code-claude-sonnet-4-6.tar.gz")
    assert not any(KEY in url for url in asked)
