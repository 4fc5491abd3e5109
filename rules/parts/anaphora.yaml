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
      - agreement
      - attachment + agreement
      - attachment + nearness
      - agreement + conjunct
      - relative_kind + form
      - preposition + clause
      - head_word
      - wanted_type
    transparent: true
    counted_on: [clauses, ge]

  # "Smad2 binds Smad3, and the latter enters the nucleus."
  ordinal:
    anaphors: [definite]
    when: [former_or_latter]
    window: 2
    members: recent
    filters: [at_that_place]
    binding: false
    counted_on: craft

  # "We studied talin and its partners."
  conjunct:
    anaphors: [possessive]
    when: [not gendered, in_conjunct]
    window: 1
    members: recent
    filters: [conjunct_before, person, number, gender, animacy]
    transparent: true
    counted_on: craft

  # "Calpain cleaves its substrate."
  salience:
    anaphors: [personal, possessive]
    when: [not gendered]
    window: 3
    members: recent
    filters: [person, number, gender, animacy, is not bracketed, is not restatement]
    select: salience
    features:
      - clause
      - clause + standing + nearness
      - anaphor_type + nearness
      - anaphor_type + role + distance
      - partner
      - announces
      - topic
      - form + role + is postmodified
      - wanted_type + parallel
      - conjunct
      - preposition + clause
      - echo
      - semantic_type
    transparent: true
    counted_on: craft

  # A plain sortal phrase, shortly after a name of its sort: "Aspirin thins blood. The drug ..."
  instance:
    anaphors: [demonstrative_np, definite]
    when: [sortal, unmodified, not description]
    window: 2
    members: recent
    filters: [
      number, instance, whole_list, is not premodifier, is not bracketed, is not restatement]
    select: counts
    features: [sort, anaphor_form, anaphor_role, clause, standing, nearness, cardinality]
    minimum: -3
    counted_on: craft

  # Any other sortal phrase: "We studied the promoter of MYC. This oncogene ..."
  sortal:
    anaphors: [demonstrative_np, definite]
    when: [sortal, not description, not identified]
    window: 3
    members: recent
    filters: [number, compatible_type, whole_list, is not bracketed]
    select: counts
    features:
      - sort + anaphor_number
      - distance + anaphor_form
      - nearness
      - standing
      - label
      - anaphor_form
      - anaphor_word
      - shared_modifiers + anaphor_type
      - cardinality + sort + shared_modifiers
      - form + clause
      - given_terms + is premodifier + sort
      - topic
    minimum: 3
    counted_on: craft

  # "We isolated three clones. These were sequenced."
  pointer:
    anaphors: [demonstrative]
    when: [plural, not substitute]
    window: 2
    members: recent
    filters: [person, number, is not bracketed, is not premodifier, is not restatement]
    select: counts
    features: [clause + standing, nearness, cardinality, conjunct, form, anaphor_word]
    minimum: -1
    transparent: true
    counted_on: craft

  # "Ras binds Raf. They form a complex."
  split:
    anaphors: [personal, possessive, demonstrative, demonstrative_np, definite]
    when: [may_be_split]
    window: 2
    members: recent
    filters: [compatible_type, one_of_two]
    split: true
    counted_on: craft
