# The ordered rules of D'Souza and Ng (2012), on the anaphors of their heuristic detector.
# The first rule that any candidate meets decides. '+' joins what must all hold, '|' parts
# alternatives of equal rank. To use them alone: 'extends: [bionlp, parts/ordered]'.
version: 1
extends: words/hybrid

searches:
  # "We cloned a kinase that binds actin."
  ordered_relative: &ordered
    anaphors: [relative]
    exclusive: true
    window: 3
    members: recent
    filters: [when listed_anaphor, precedes, is full_phrase]
    binding: false
    restrict_waiting_list: false
    select: ordered
    rules: [precedes]
    transparent: true

  # "Calpain cleaves its substrate."
  ordered_personal:
    <<: *ordered
    anaphors: [personal, possessive, reflexive]
    rules:
      - number + in_one_sentence + is with_protein_name | number + in_one_sentence + is with_name_shape
      - number + in_one_sentence
      - is with_protein_name | is with_name_shape
      - in_one_sentence
      - number
    among: tree_walk

  # "Cells received Fos, Jun, or both."
  ordered_demonstrative:
    <<: *ordered
    anaphors: [demonstrative]
    rules: [subjects_of_one_verb, before_or, number]
    among: sentence

  # "The Rel family is large. These proteins bind DNA."
  ordered_plural:
    <<: *ordered
    anaphors: [definite, demonstrative_np]
    when: [plural]
    rules:
      - when protein_or_gene + is family_headed + is with_protein_name
      - equal_heads
      - is with_and + is with_protein_name | is with_and + when not protein_or_gene
    among: sentence
    transparent: false

  # "We purified Elf-1. This protein binds DNA."
  ordered_singular:
    <<: *ordered
    anaphors: [definite, demonstrative_np]
    when: [not plural]
    rules:
      - equal_heads
      - when protein_or_gene + is with_protein_name | is with_name_shape
    transparent: false
