"""Narrative-cloze models. docs/extending.md shows how to add one."""
