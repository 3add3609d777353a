"""Cameras and motion fitted to the keypoints."""
