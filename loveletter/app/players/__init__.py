"""The players that the device knows: their names, crests and preferences."""
