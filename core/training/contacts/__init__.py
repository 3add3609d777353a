"""Training the contact network: labels, a library of gaits, a fit's faults, and the loss."""
