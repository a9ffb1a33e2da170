"""The site, for an ASGI server: `uvicorn chibench_site.asgi:application`."""

import gc
from importlib import import_module

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from chibench_site import home

home.prepare()
# Every view is synchronous, and Django's own ASGI handler would buffer their streamed downloads whole.
application = WSGIMiddleware(get_wsgi_application(), workers=16)  # type: ignore[arg-type]
# Now, so that the first visitor does not wait for the views to load.
import_module("chibench_site.urls")
# Otherwise each full collection walks every loaded module, which takes longer than a page does.
gc.freeze()
