"""`/damage`, `/heal`, `/rest`, `/spores` and `/burn`."""
