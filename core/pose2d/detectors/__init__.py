"""The networks that find people and place their keypoints."""
