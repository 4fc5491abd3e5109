# The default profile under the conventions of the CRAFT corpus, which links every noun that comes
# again, as a premodifier too, and leaves out relative pronouns and short forms in brackets.
version: 1
description: biomedical under the CRAFT conventions
extends: biomedical
salience: craft
confidence: craft

mentions:
  finders:
    remove: [hyphenated_names, wordings]
    add: [citations, panels, premodifier_nouns, shared_heads, numbered_nouns, stray_names, wordings]
  span:
    labels: [nmod, acl, "acl:relcl", amod, nummod, advmod]
    stops: [comma, bracket, self_contained]

searches:
  # "We cloned the gene. The authors thank the nurses."
  authors:
    anaphors: [definite]
    index: authors
    limit: 1
    counted_on: craft

  # "Bone is remodelled. Bone loss follows. Bone is lost."
  known_phrase:
    anaphors: [name, noun, definite, demonstrative_np, coordination]
    index: phrase_in_any_number
    limit: 6
    filters: [is linked]
    binding: false
    select: counts
    features:
      - mentions
      - anaphor_sort + phrase_sort + same_case
      - gap
      - phrase_size
      - anaphor_previous_tag + anaphor_next_tag
      - phrase_match
    minimum: -2.5
    counted_on: craft

  # "Bone is remodelled. Bone loss follows."
  same_phrase:
    when: []
    index: phrase_in_any_number
    limit: 3
    filters: [is not linked]
    select: counts
    features:
      - anaphor_sort + anaphor_next_tag + phrase_sort
      - word_match + anaphor_previous_tag + nearness
      - phrase_size + anaphor_core
      - gap + anaphor_shape + phrase_sort
      - tail_match + anaphor_next
      - same_paragraph
      - phrase_match
      - anaphor_word
    minimum: 0

  inner_name: false

  # CRAFT keeps "human p53" apart from "p53".
  same_name: false

  same_head:
    when: []
    filters: {remove: [near_if_vague, modifier_subset]}
    minimum: -0.5

unreported: [relative, abbreviation]
