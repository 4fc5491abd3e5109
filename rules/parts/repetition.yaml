# Names and nouns that come again.
version: 1

mentions:
  finders:
    add: [
      references, species_names, abbreviations, premodifier_names, hyphenated_names, name_wordings]
  span:
    stops: {add: [self_contained]}

searches:
  # "We measured nitric oxide (NO)."
  abbreviation:
    anaphors: [name, noun]
    when: [gloss]
    window: 1
    members: recent
    filters: [abbreviates]
    binding: false
    transparent: true
    counted_on: craft_names

  # "We purified p53. We measured p53 levels and p53-dependent arrest."
  inner_name:
    anaphors: [name]
    when: [premodifier, worded]
    index: phrase
    limit: 4
    filters: [no_other_identifier, no_other_case]
    binding: false
    counted_on: craft_names

  # "TNF-α was added. TNF alpha killed the cells."
  same_phrase:
    anaphors: [name, noun, definite, demonstrative_np, coordination]
    when: [worded, not indefinite]
    index: phrase
    limit: 4
    filters: [no_other_identifier, no_other_case]
    binding: false
    counted_on: craft

  # "We purified human p53. The p53 protein binds DNA."
  same_name:
    anaphors: [name, noun, definite, demonstrative_np]
    when: [worded, not indefinite]
    index: stem
    filters: [no_other_identifier, no_other_case, no_contrast]
    binding: false
    counted_on: craft

  # The searches above go before these, and the one below after them.
  instance: {}
  sortal: {}

  # "We built a targeting vector. The vector was then linearized."
  same_head:
    anaphors: [definite, demonstrative_np]
    when: [not postmodified, not description]
    index: head_noun
    filters: [number, near_if_vague, modifier_subset]
    select: counts
    features: [gap + modifier_match, anaphor_sort + phrase_sort, nearness]
    minimum: -1
    counted_on: craft
