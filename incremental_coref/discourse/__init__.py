"""The one pass over a document's markables. ``walk.py`` is the whole algorithm."""
