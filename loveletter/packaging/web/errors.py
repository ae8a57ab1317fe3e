"""The one error of a web build."""


class BuildError(Exception):
    """The site cannot be built. The message names the cause, for the person who asked for it."""
