"""The settings, and installing the app."""
