# The words of the hybrid approach's heuristic detector and ordered rules.
version: 1

words:
  listed_pronouns: [
    it, its, itself, they, their,
    that, which, who, whom, whose, where, when, whereby,
    this, these, those, both, each, either, neither]
  # 'train' fills these two with the noun phrases, and their heads, that its gold has as anaphors.
  listed_phrases: []
  listed_heads: []
  family_heads: [family]
  protein_types: [protein, gene]
