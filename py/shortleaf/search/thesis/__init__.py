"""The thesis's methods and those it compares with, written to be read and counted."""
