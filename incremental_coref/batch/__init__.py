"""Corpus runs: streamed, parallel, and safe to interrupt."""
