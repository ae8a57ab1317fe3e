<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">情書</string>
    <string name="no_picker">這部裝置沒有可以選擇檔案的應用程式。</string>
    <string name="not_saved">檔案沒有存成功。請再匯出一次，或改存到別的位置。</string>
    <string name="not_shared">這部裝置無法分享。</string>
</resources>
