"""What the window and the exports show, as plain arrays and text."""
