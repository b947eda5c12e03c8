"""Play-by-post: reminders, deadlines, `/orders` and `/waiting`."""
