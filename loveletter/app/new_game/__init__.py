"""Setting a match up, and taking it up."""
