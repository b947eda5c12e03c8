"""The one way in which dice are rolled and recorded."""
