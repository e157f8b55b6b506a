"""The one Tree that every learner yields, and how rows pass through it."""
