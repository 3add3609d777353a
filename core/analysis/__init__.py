"""The result of the whole pipeline, and which of its stages a change outdates."""
