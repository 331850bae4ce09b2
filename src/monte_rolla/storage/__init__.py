"""The stores of `app.ports` on SQLite or PostgreSQL, with their migrations and backups."""
