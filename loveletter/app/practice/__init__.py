"""What is watched or played to learn, and is never saved."""
