"""Videos and stills of clothed bodies with known joints, for training on what the real detector makes of them."""
