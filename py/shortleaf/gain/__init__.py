"""Information-gain trees: grown greedily, with unknown values shared out, and then pruned."""
