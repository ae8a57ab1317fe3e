from tests.ui.conftest import no_waits  # noqa: F401
