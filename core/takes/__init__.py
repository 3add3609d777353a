"""Which files make a take."""
