"""Searches for the cheapest tree under any code."""
