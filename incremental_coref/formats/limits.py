"""What a reader refuses, so that a damaged or hostile file cannot use up the memory.

A record is one document as its format stores it, markup included, after decompression.
"""

DOCUMENT_CHARACTERS = 10_000_000
RECORD_CHARACTERS = 100_000_000
RECORD_LINES = 3_000_000
# A refused record is skipped, unless it is this many times too large: its end may never come.
GIVE_UP_FACTOR = 2
XML_DEPTH = 256
XML_ELEMENTS = 2_000_000
XML_TAG_CHARACTERS = 5_000_000
XML_ENTITY_CHARACTERS = 100
