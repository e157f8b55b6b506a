"""A model in words, and in other languages."""
