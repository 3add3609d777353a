"""Bundle adjustment: cameras and motion fitted to the keypoints, with their uncertainty."""
