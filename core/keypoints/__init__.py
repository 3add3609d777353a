"""2D keypoints: the detector and the keypoint files."""
