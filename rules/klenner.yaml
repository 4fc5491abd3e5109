# The incremental entity-mention model of Tuggener, Klenner, Schneider, Clematide and Rinaldi (2011).
# Its tables are fitted on BioNLP 2011 CO, and so are for non-profit research only.
version: 1
description: The 2011 incremental model and nothing more (non-profit research only)
extends: [words/english, words/people, words/biology]

salience: klenner     # false: every label weighs the same, and the most recent candidate wins
confidence: klenner

mentions:
  finders: [coordinations]
  ignore:
    personal: [pleonastic]
    relative: [complementiser, interrogative]
    demonstrative: [determiner]
  span:
    labels: [nmod]
    stops: [comma, bracket]

discourse:
  prototypes: true              # false: every mention is judged alone, as in a mention-pair model
  recent_members: 8
  restrict_waiting_list: true
  binding: [co_arguments, containment]

# The table of types. For each markable, the first search that finds an antecedent decides.
searches:
  # "p53 regulates itself."
  subject:
    anaphors: [reflexive]
    window: 1
    filters: [clause_subject]
    binding: false
    transparent: true
    counted_on: bionlp

  # "We cloned a kinase that binds actin."
  nearest:
    anaphors: [relative]
    window: 1
    filters: [number, animacy]
    binding: false
    transparent: true
    counted_on: bionlp

  # "Calpain cleaves its substrate."
  salience:
    anaphors: [personal, possessive]
    window: 3
    filters: [person, number, gender, animacy]
    select: salience
    transparent: true
    counted_on: bionlp

  # "Calpain was purified. This protein cleaves talin."
  named:
    anaphors: [demonstrative_np]
    when: [protein_or_gene]
    window: 3
    filters: [number, holds_name]
    select: salience
    counted_on: bionlp

  # "We purified human p53. p53 binds DNA."
  same_name:
    anaphors: [name]
    when: [not indefinite]
    index: head
    filters: [number, same_name]
    select: salience
    counted_on: craft

  # "We found a novel kinase. The kinase binds actin."
  same_head:
    anaphors: [definite, demonstrative_np]
    index: head
    filters: [number, modifier_subset]
    select: salience
    counted_on: bionlp

  # "Monocytes adhere. Monocytes then migrate."
  same_string:
    anaphors: [noun, coordination]
    when: [not indefinite]
    index: head
    filters: [number, full_match]
    select: salience
    counted_on: craft

# The shared task marks anaphora, not repetition. These links build sets but are not given out.
unreported: [name, definite, noun, coordination]
