"""The exact search by depth, which costs every combination of answers once."""
