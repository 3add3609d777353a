"""What the window's parts observe, and the work that is done off its thread."""
