"""The site, for an ASGI server: `uvicorn chibench_site.asgi:application`."""

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from chibench_site import home

home.prepare()
# Every view is synchronous, and Django's own ASGI handler would buffer their streamed downloads whole.
application = WSGIMiddleware(get_wsgi_application(), workers=16)  # type: ignore[arg-type]
