"""What the window draws, as plain arrays: overlays, curves and the 3D scene."""
