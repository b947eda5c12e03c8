"""`/mutagenesis`: its rolls, rosters and battles."""
