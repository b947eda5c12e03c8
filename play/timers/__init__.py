"""Play-by-post: what a table waits for, and what happens when nobody comes."""
