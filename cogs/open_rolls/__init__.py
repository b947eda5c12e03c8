"""`/opposed`, `/cooperate` and `/request`: rolls that wait for other people."""
