"""The start page, and opening takes and days."""
