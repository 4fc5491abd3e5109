# Names and nouns that come again.
version: 1

mentions:
  finders: {add: [references, abbreviations, premodifier_names, hyphenated_names, wordings]}
  span:
    stops: {add: [self_contained]}

searches:
  # "We measured nitric oxide (NO)."
  abbreviation:
    anaphors: [name]
    when: [short_form]
    window: 1
    members: recent
    filters: [abbreviates]
    binding: false
    transparent: true
    counted_on: craft

  # "TNF-α was added. TNF alpha killed the cells."
  same_phrase:
    anaphors: [name, noun, definite, demonstrative_np, coordination]
    when: [namelike, not indefinite]
    index: phrase
    limit: 4
    filters: [is namelike]
    binding: false
    counted_on: craft

  # "We purified human p53. The p53 protein binds DNA."
  same_name:
    anaphors: [name, noun, definite, demonstrative_np]
    when: [namelike, not indefinite]
    index: stem
    filters: [is namelike, no_contrast]
    binding: false
    counted_on: craft

  # The searches above go before this one, and the one below after it.
  sortal: {}

  # "We built a targeting vector. The vector was then linearized."
  same_head:
    anaphors: [definite, demonstrative_np]
    index: head
    filters: [number, is not premodifier, near_if_vague]
    select: counts
    features: [anaphor_sort + anaphor_size, modifier_match + tail_match, gap, nearness]
    minimum: 0
    counted_on: craft
