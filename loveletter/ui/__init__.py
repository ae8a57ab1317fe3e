"""State and `dispatch` in, Flet controls out: the theme, widgets, screens and sheets."""
