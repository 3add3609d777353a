"""Tracking everyone in a view, choosing the athlete, and following them."""
