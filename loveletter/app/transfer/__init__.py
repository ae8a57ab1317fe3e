"""What enters and leaves the device: import, export and sharing."""
