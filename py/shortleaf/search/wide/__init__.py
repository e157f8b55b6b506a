"""Good trees at once: a greedy tree, then ever more departures from it, in one graph."""
