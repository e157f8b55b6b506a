"""The Python class."""
