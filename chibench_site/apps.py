from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "chibench_site"

    def ready(self) -> None:
        # So that any process with Django in it sends its messages to our broker.
        from chibench_site import celery  # noqa: F401
