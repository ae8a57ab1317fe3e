"""Every sentence, in each language. A language is one gettext file in `locales/`."""
