"""Mutagenesis v1.4, a d10 skirmish game. It shares no rule with Degenesis."""
