"""The application without Flet: one state, actions and sheets as data, and one dispatch."""
