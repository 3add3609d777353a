"""Joint angles and the centre of mass."""
