"""How matches and settings are written, stored and read again."""
