"""SQLite: migrations, the unit of work and the journal."""
