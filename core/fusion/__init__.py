"""The networks that lift each view to 3D and fuse the views, without cameras."""
