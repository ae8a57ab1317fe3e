<?xml version="1.0" encoding="utf-8"?>
<!-- No permissions, not even the network. The build adds the versions. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.loveletter.table">
    <application
        android:label="@string/name"
        android:icon="@mipmap/icon"
        android:theme="@style/Night"
        android:appCategory="game"
        android:allowBackup="false"
        android:usesCleartextTraffic="false">

        <!-- The WebView would otherwise report to Google through the system. -->
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />
        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />

        <!-- Any change missing from configChanges, such as turning the phone, would restart the game. -->
        <activity
            android:name=".MainActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|uiMode|colorMode|locale|layoutDirection|keyboard|keyboardHidden|navigation|touchscreen|mcc|mnc">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <provider
            android:name=".Sharing"
            android:authorities="games.loveletter.table.sharing"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
