"""What characters own: gear and weapons."""
