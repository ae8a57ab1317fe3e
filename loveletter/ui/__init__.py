"""The Flet app: theme, widgets and screens. No other package imports Flet."""
