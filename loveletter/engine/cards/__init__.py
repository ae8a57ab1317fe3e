"""Each card, written once, in the module of the edition that brought it."""
