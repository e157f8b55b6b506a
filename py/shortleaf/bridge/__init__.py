"""The page's door to the engine: functions that take and return plain data."""
