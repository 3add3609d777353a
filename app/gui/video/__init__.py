"""The cameras' pictures with their overlays."""
