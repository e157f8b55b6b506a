"""Small, readable decision trees, proven shortest where that can be done."""
