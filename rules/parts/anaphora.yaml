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
    filters: [precedes, animacy]
    binding: false
    select: counts
    features: [nearness, agreement]
    transparent: true
    counted_on: [clauses, ge]

  # "Calpain cleaves its substrate."
  salience:
    anaphors: [personal, possessive]
    window: 3
    members: recent
    filters: [person, number, gender, animacy, is not premodifier]
    select: salience
    features: [role + distance, nearness, mentions, form]
    transparent: true
    counted_on: craft
