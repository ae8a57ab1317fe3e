"""What runs under the app: the devices, the page and its workers, Flet patches and the Android shell."""
