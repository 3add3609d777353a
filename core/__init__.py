"""Everything but presentation. Never imports Qt."""
