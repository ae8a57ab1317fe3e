"""The one error of a build."""


class BuildError(Exception):
    """The site or the APK cannot be built. The message names the cause, for the person who asked for it."""
