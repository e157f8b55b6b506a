"""What each lesson asks of the engine. A lesson's state comes from a link, so none is trusted."""
