"""What characters own: gear, weapons and vehicles."""
