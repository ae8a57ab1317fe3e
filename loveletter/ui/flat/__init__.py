"""The table on a device that lies flat. Outside a tray, nothing here depends on a hidden card."""
