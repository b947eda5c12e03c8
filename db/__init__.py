"""SQLite: migrations, the unit of work, the journal, and the files that users keep."""
