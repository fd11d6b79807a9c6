<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/icon_edge" />
  <foreground>
    <!-- The picture's safe circle is 80% of its width, and an adaptive icon's is 61%. -->
    <inset android:drawable="@drawable/icon_picture" android:inset="13%" />
  </foreground>
</adaptive-icon>
