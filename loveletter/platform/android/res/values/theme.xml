<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="night">#0F1A2E</color>
    <style name="Night" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/night</item>
        <item name="android:statusBarColor">@color/night</item>
        <item name="android:navigationBarColor">@color/night</item>
        <item name="android:forceDarkAllowed">false</item>
    </style>
</resources>
