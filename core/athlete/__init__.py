"""Finding everyone in a video, choosing the athlete, and following them."""
