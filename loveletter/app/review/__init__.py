"""A finished round or match, with its key moments and every hand open."""
