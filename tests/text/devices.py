"""What a device asks for, and the language that it should get: from the app and its loading screen alike."""

DEVICES = [
    *(([tag], "zh-TW") for tag in ("zh-TW", "zh-Hant", "zh-Hant-CN", "zh-HK", "zh-MO", "yue", "yue-HK")),
    *(([tag], "zh-CN") for tag in ("zh-CN", "zh-SG", "zh-Hans-HK", "zh-Hans-TW", "zh", "yue-Hans")),
    (["ja-JP"], "ja"),
    (["", "zh-Hant-TW"], "zh-TW"),
    (["xx", "zh_CN", "en"], "zh-CN"),
    (["EN-gb", "zh-TW"], "en"),
    (["xx"], "en"),
]
