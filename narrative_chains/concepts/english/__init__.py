"""The English rules that only main concepts use. They are available for no other language."""

LANG = "en"
