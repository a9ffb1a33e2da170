import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)


class ForgivingRedisCache(RedisCache):
    """Empty while Redis is down, so that pages are served and submissions kept. Rate limits lapse then."""

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with _outage_logged():
            return super().get(key, default, version)
        return default

    def set(self, *args: Any, **kwargs: Any) -> None:
        with _outage_logged():
            super().set(*args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> bool:
        with _outage_logged():
            return super().add(*args, **kwargs)
        return True

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        with _outage_logged():
            return super().delete(*args, **kwargs)
        return False


@contextmanager
def _outage_logged() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        logger.warning("The cache is not answering (%s).", type(error).__name__)
