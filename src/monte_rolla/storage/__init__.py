"""The database, on SQLite or PostgreSQL. It stores games' set-ups and actions as text it does not read."""
