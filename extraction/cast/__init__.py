"""The characters of a whole text, settled from its names before any pronoun is looked at."""
