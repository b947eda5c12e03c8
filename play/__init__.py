"""What people do at a table: who may, which rule applies, what is recorded and who may see it."""
