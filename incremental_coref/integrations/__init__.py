"""The resolver as a step of a spaCy or Stanza pipeline. Import the module that you need."""
