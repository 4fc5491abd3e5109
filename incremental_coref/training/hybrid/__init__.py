"""Fit the hybrid approach: the best detectors and method for each anaphor type.

``detectors`` prepares a profile for each fold, ``examples`` reads the gold once under those,
``learners`` fit the rankers, ``study`` scores the grid and chooses, and ``folder`` writes it down.
"""
