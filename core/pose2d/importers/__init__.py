"""Keypoint files: ours, OpenPose's and DeepLabCut's."""
