import pytest
from django.core.cache import cache

from tests.support.browser import browser, page  # noqa: F401


@pytest.fixture
def people(django_user_model):
    users = {name: django_user_model.objects.create_user(name) for name in ("other", "owner")}
    return {
        "visitor": None,
        **users,
        "curator": django_user_model.objects.create_user("curator", is_staff=True),
    }


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()
