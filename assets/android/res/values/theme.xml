<?xml version="1.0" encoding="utf-8"?>
<resources>
  <color name="backdrop">#14121f</color>
  <!-- The navigation bar stays, so that Back takes one gesture. -->
  <style name="Arcade" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
    <item name="android:windowBackground">@color/backdrop</item>
    <item name="android:navigationBarColor">@color/backdrop</item>
  </style>
</resources>
