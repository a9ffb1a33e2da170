"""The records in which every source of results ends. Free of Django."""
