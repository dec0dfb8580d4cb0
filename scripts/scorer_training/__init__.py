"""The steps of scripts/fit_scorer.py."""
