"""Builds the web app and the Android app. Nothing here is shipped inside them."""
