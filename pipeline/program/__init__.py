"""The rule language: see docs/language.md."""
