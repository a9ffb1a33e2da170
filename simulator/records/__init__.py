"""What the world is made of: frozen records, one table for each class."""
