"""Waiting out an outage, where giving up would throw away work that was paid for."""

import logging
from collections.abc import Callable

from botocore.exceptions import BotoCoreError, ClientError
from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

from submissions.queue.leases import STOPPING

logger = logging.getLogger(__name__)

WAITS_IN_LEASES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 1, 1, 1)


def outlast(write: Callable[[], object]) -> None:
    """Try `write`, which must be one transaction, for about five leases."""
    for wait in WAITS_IN_LEASES:
        try:
            write()
            return
        except (InterfaceError, OperationalError) as error:
            logger.warning("Waiting for the database: %s", error)
            connection.close()
        except (BotoCoreError, ClientError, OSError) as error:
            logger.warning("Waiting for storage: %s", error)
        if STOPPING.wait(wait * settings.LEASE_SECONDS):
            break
    write()
