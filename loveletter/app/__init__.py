"""The application without Flet: features that do not know each other, and the loop that runs them."""
