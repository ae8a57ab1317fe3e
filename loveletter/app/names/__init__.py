"""The sheet on which a name is typed, for whichever feature asks."""
