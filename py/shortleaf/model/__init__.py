"""A fitted model, its settings, and what a learner must offer to make one."""
