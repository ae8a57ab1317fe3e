from ..data import Data


class SettingsView(Data):
    kept: int
    """How many saves were kept aside."""
