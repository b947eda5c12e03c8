"""`/table`: its GMs, settings and rules, links to other tables, and its file."""
