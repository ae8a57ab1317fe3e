"""Whether this is `make soak`, under which the tests marked `soak` do far more."""

import os

SOAK = os.environ.get("LOVELETTER_SOAK") == "1"
