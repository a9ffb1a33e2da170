from submissions.admin import entries, queue  # noqa: F401
