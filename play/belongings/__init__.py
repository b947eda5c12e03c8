"""What characters own: gear, weapons and money."""
