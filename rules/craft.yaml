# The default profile under the conventions of the CRAFT corpus, which links every noun that comes
# again, as a premodifier too, and leaves out relative pronouns and short forms in brackets.
version: 1
description: biomedical under the CRAFT conventions
extends: biomedical
salience: craft
confidence: craft

mentions:
  finders:
    remove: [hyphenated_names, name_wordings]
    add: [
      citations, panels, premodifier_nouns, shared_heads, numbered_nouns, stray_names, all_wordings]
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
      - same_context + anaphor_sort
    minimum: -4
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
    minimum: -0.4

  # Few of these are marked, so only the surest are taken.
  sortal: {minimum: 3}

  # CRAFT keeps "human p53" apart from "p53"; premodifiers are left to the searches above.
  same_name: false
  inner_name: false
  # It seldom marks what these find.
  instance: false
  short_name: false

  # "We built a targeting vector. The linearized vector was injected."
  same_head:
    when: []
    filters: {remove: [near_if_vague, modifier_subset]}
    features: [gap + modifier_match, anaphor_sort + tail_match, nearness, anaphor_next_tag]
    minimum: -0.2

unreported: [relative, abbreviation]
