"""The thesis's experiments, to be run again with any seed."""
