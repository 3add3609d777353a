"""What every stage shares: arrays, rotations, atomic files, progress, notices, parsing and limits."""
