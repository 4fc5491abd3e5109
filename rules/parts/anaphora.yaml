# Pronouns for things, and noun phrases that point back by their meaning.
version: 1

searches:
  # "The receptor itself is inactive."
  emphatic:
    anaphors: [reflexive]
    window: 1
    filters: [adjacent, number]
    binding: false
    transparent: true
    counted_on: craft

  # "p53 regulates itself."
  subject:
    anaphors: [reflexive]
    window: 1
    filters: [clause_subject, number]
    binding: false
    transparent: true
    counted_on: [craft, ontogum]

  # "We cloned a kinase that binds actin."
  attachment:
    anaphors: [relative]
    window: 1
    members: recent
    filters: [precedes, animacy, is not premodifier, is not bracketed]
    binding: false
    select: counts
    features:
      - attachment + agreement
      - attachment + nearness
      - agreement + conjunct
      - relative_kind + form
      - preposition + clause
      - head_word
      - wanted_type
    transparent: true
    counted_on: [clauses, ge]

  # "Calpain cleaves its substrate."
  salience:
    anaphors: [personal, possessive]
    when: [not gendered]
    window: 3
    members: recent
    filters: [person, number, gender, animacy, is not bracketed, is not restatement]
    select: salience
    features:
      - clause + standing
      - anaphor_type + nearness
      - anaphor_type + role + distance
      - partner
      - announces
      - topic
      - form
      - wanted_type
      - conjunct
      - preposition + clause
      - echo
      - semantic_type
    transparent: true
    counted_on: craft

  # "Metformin lowers glucose. The drug acts on the liver."
  sortal:
    anaphors: [demonstrative_np, definite]
    when: [sortal]
    window: 3
    members: recent
    filters: [number, compatible_type, is not bracketed]
    select: counts
    features:
      - sort
      - distance
      - nearness
      - standing
      - anaphor_form
      - when postmodified
      - anaphor_word
      - shared_modifiers
      - cardinality
      - form
      - given_terms
      - topic
      - is apposition
    minimum: 0
    counted_on: craft
