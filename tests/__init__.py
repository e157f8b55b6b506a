"""A regular package, so that none named `tests` in the environment can hide it."""
