"""From bytes, arrays and generators to the one typed Table."""
