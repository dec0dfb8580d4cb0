"""Frozen questions in a file, on which anybody's system can be set beside ours."""
