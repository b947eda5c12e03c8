"""Reading the character files that players bring. `recognition.read` tells the formats apart."""
