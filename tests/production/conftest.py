import itertools
import shutil
import tempfile
from pathlib import Path

import pytest

from chibench_site.stack.backends import Backends
from chibench_site.stack.services import MissingProgram
from chibench_site.stack.site import Site
from tests.support.needs import missing

NUMBERS = itertools.count(1)


@pytest.fixture(scope="session")
def backends():
    # Not under pytest's own folder, which PostgreSQL's user cannot enter.
    folder = Path(tempfile.mkdtemp(prefix="chibench-stack-"))
    try:
        try:
            found = Backends(folder)
        except MissingProgram as error:
            missing(str(error))
        with found:
            yield found
    finally:
        shutil.rmtree(folder)


@pytest.fixture
def site(backends):
    """An empty database and bucket. Nothing runs on them yet."""
    with Site(backends, f"site-{next(NUMBERS)}") as made:
        yield made
