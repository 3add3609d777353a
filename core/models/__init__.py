"""The third-party networks and the sample take: where they are kept, and how they run."""
