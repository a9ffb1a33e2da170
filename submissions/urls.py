from importlib import import_module

from django.urls import path


def late(name):  # type: ignore[no-untyped-def]
    module, view = name.split(".")
    return lambda *args, **kwargs: getattr(import_module(f"submissions.views.{module}"), view)(
        *args, **kwargs
    )


app_name = "submissions"
urlpatterns = [
    path("healthz", late("health.healthz"), name="healthz"),
    path("submit/", late("account.submit"), name="submit"),
    path("submit/upload/", late("uploads.new_upload"), name="new-upload"),
    path("submit/run/", late("runs.new_run"), name="new-run"),
    path("submit/run/like/<uuid:like>/", late("runs.new_run"), name="new-run"),
    path("submit/run/estimate/", late("runs.estimate"), name="estimate"),
    path("uploads/<uuid:pk>/", late("uploads.upload_page"), name="upload"),
    path("uploads/<uuid:pk>/progress/", late("uploads.upload_progress"), name="upload-progress"),
    path("runs/<uuid:pk>/", late("runs.run_page"), name="run"),
    path("runs/<uuid:pk>/progress/", late("runs.run_progress"), name="run-progress"),
    path("runs/<uuid:pk>/resume/", late("runs.resume"), name="resume"),
    path("runs/<uuid:pk>/cancel/", late("runs.cancel"), name="cancel"),
    path("runs/<uuid:pk>/publish/", late("runs.publish"), name="publish"),
    path("worlds/<uuid:pk>/<path:path>", late("worlds.world"), name="world"),
    path("packets/<int:pk>.tar.gz", late("packets.packet"), name="packet"),
    path("me/", late("account.mine"), name="mine"),
    path("me/token/", late("account.token"), name="token"),
    path("me/withdraw/<int:pk>/", late("account.withdraw"), name="withdraw"),
    path("me/delete/", late("account.delete_account"), name="delete-account"),
]
