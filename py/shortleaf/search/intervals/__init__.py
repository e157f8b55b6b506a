"""The fewest errors within a small depth, trying every cut by discarding intervals of them."""
