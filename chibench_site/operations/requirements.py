"""What a production site must be given before it starts."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from chibench_site import environment as env

LOOPBACK = ("127.0.0.1", "localhost", "::1")
SECRET_LENGTH = 50
MAKE_SECRET = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe(50))"'
NEEDED = {
    "URL": "It is the site's public address.",
    "SECRET_KEY": f"Every process needs the same one. {MAKE_SECRET}",
    "DATABASE_URL": "Give PostgreSQL's, as postgres://user:password@host/name.",
    "REDIS_URL": "Give it as redis://host/0.",
    "S3_BUCKET": "Name a private bucket.",
}
PAIRS = (("S3_ACCESS_KEY", "S3_SECRET_KEY"), ("GITHUB_CLIENT_ID", "GITHUB_SECRET"))


def refuse_unfit() -> None:
    if env.flag("PRODUCTION", False) and (found := unmet()):
        raise ImproperlyConfigured("\n".join(["A production site cannot start like this.", *found]))


def unmet() -> list[str]:
    """Every fault at once, and never a value: it may be a secret."""
    found = [f"CHIBENCH_{name} is not set. {remedy}" for name, remedy in NEEDED.items() if not env.text(name)]
    for pair in PAIRS:
        for given, absent in (pair, pair[::-1]):
            if env.text(given) and not env.text(absent):
                found.append(f"CHIBENCH_{absent} is not set, though CHIBENCH_{given} is.")
    secret, address = env.text("SECRET_KEY"), urlsplit(env.text("URL"))
    if secret and (len(secret) < SECRET_LENGTH or len(set(secret)) < 5):
        found.append(f"CHIBENCH_SECRET_KEY needs {SECRET_LENGTH} or more random characters. {MAKE_SECRET}")
    if address.scheme == "http" and address.hostname not in LOOPBACK:
        found.append("CHIBENCH_URL must start with https, because submitters send their API keys to it.")
    if env.flag("DEBUG", False):
        found.append("CHIBENCH_DEBUG must be false, because its error pages show the site's settings.")
    return found
