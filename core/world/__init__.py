"""Gravity, the floor and the scale, and the 3D result in that frame."""
