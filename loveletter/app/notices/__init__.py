"""The banner, and what the app does about a storage that fails."""
