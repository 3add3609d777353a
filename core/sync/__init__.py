"""One clock, and one left and right, for all views."""
