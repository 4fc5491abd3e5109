"""Markables: where they are, what their features are and how far they reach."""
