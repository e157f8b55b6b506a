"""What a tree costs: its shape, its questions and the labels in its leaves."""
