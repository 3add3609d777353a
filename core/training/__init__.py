"""Training the networks on motion seen by virtual cameras."""
