"""Refereeing Mutagenesis: who may, which rule applies, and what is recorded."""
