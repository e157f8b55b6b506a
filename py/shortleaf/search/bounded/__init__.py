"""Exact branch and bound at any depth, on thousands of nodes at a time."""
