"""Filters for people."""
