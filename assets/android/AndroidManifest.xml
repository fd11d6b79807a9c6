<?xml version="1.0" encoding="utf-8"?>
<!-- scripts/android_resources.py fills in the id. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="@ID@">
  <!-- From target 36, Back no longer arrives as a key. -->
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="35" />
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />
  <application
      android:label="@string/name"
      android:icon="@mipmap/icon"
      android:theme="@style/Arcade"
      android:appCategory="game"
      android:allowBackup="false"
      android:extractNativeLibs="true">
    <!-- There is one activity. A new wallpaper or theme recreates it even so, and the game lives on. -->
    <activity
        android:name="games.pocketarcade.ArcadeActivity"
        android:exported="true"
        android:launchMode="singleTask"
        android:configChanges="mcc|mnc|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|locale|layoutDirection|colorMode|fontScale">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
    <provider
        android:name="games.pocketarcade.SharedFiles"
        android:authorities="@ID@.shared"
        android:exported="false"
        android:grantUriPermissions="true" />
  </application>
</manifest>
