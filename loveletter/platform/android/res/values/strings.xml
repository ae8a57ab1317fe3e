<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Love Letter</string>
    <string name="no_picker">This device has no app for choosing files.</string>
    <string name="not_saved">The file was not saved. Export it again, or to another place.</string>
    <string name="not_shared">This device could not share it.</string>
</resources>
