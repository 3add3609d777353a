"""The plot, the timeline and the transport."""
