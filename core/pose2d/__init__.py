"""The athlete's 2D keypoints in each view, detected or imported."""
