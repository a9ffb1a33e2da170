"""An operator's command ends with a sentence when the database, storage or settings fail it."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


@contextmanager
def on_the_site() -> Iterator[None]:
    from boto3.exceptions import Boto3Error
    from botocore.exceptions import BotoCoreError, ClientError
    from django.core.exceptions import ImproperlyConfigured, SuspiciousFileOperation
    from django.db import DatabaseError

    from chibench_site import home

    try:
        home.start_django()
        yield
    except (ImproperlyConfigured, SuspiciousFileOperation, OSError) as error:
        raise click.ClickException(str(error)) from None
    except DatabaseError as error:
        raise click.ClickException(f"The database cannot be used: {error}") from None
    except (Boto3Error, BotoCoreError, ClientError) as error:
        raise click.ClickException(f"The storage cannot be used: {error}") from None
