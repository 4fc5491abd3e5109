"""Learned selectors and detectors."""
