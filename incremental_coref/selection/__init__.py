"""How one of the remaining candidates wins."""
