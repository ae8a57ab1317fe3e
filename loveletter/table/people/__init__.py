"""The people that a device knows, and their names."""
