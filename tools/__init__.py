"""Programs that make the assets, and others for developers."""
