"""Quotations, turns and speech tags, read from the words alone, before any character is known."""
