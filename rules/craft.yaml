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
    add: [citations, panels, reference_words, premodifier_nouns, wordings]
  span:
    labels: [nmod, acl, "acl:relcl"]
    stops: [comma, bracket, self_contained]

searches:
  # "Bone is remodelled. Bone loss follows."
  same_phrase:
    when: []
    filters: []
    select: counts
    features: [anaphor_sort + anaphor_size, anaphor_sort + phrase_sort, anaphor_word, gap]
    minimum: -1.5

  same_name:
    when: [not premodifier]
    filters: [no_contrast]
    select: counts
    features: [anaphor_sort + anaphor_size, modifier_match + tail_match, gap]
    minimum: -0.7

  same_head:
    anaphors: {add: [noun, name]}
    when: [not premodifier]
    filters: {remove: [near_if_vague]}
    minimum: -0.7

unreported: [relative, abbreviation]
