"""The apps. Each module declares one `app`, and the catalog finds it."""
