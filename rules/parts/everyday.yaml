# Everyday text under the conventions of OntoNotes: a mention is the whole phrase with its
# appositions, a name may be a premodifier, and relative pronouns are no mentions.
version: 1

mentions:
  finders: [
    partitives, coordinations, descriptions, voices, personal_names, modifying_names, place_names,
    whole_appositions, fronted_pronouns]
  span:
    labels: [
      acl, acl:relcl, advmod, amod, appos, case, compound, fixed, flat, nmod, nmod:npmod, nmod:tmod,
      nmod:unmarked, nummod]
    stops: []

unreported: [emphatic]

searches:
  speaker: {counted_on: ontogum}
  known_person: false   # here few names are those of genes or drugs
  short_name: false     # proper_name does its work

  # "The mayor herself came."
  emphatic:
    anaphors: [reflexive]
    window: 1
    filters: [adjacent]
    binding: false
    transparent: true
    counted_on: ontogum

  # "Tom hurt himself."
  subject:
    anaphors: [reflexive]
    window: 1
    filters: [clause_subject]
    binding: false
    counted_on: ontogum

  # "The team won. They cheered."
  they:
    anaphors: [personal, possessive]
    when: [plural]
    window: 4
    filters: [person, is not relative_word, is not premodifier, may_be_many]
    select: counts
    features:
      - words_between
      - same_verb
      - agreement
      - lately + pronoun_before
      - kind_of_thing + anaphor_role
      - conjunct + partner
      - role + standing
      - predication + word_before
      - clause + turn
    minimum: -2
    counted_on: ontogum

  # "Mary bought a book. She read it."
  it:
    anaphors: [personal, possessive]
    when: [not plural, not gendered]
    window: 3
    filters: [person, number, gender, animacy, is not relative_word]
    select: counts
    features:
      - mentions
      - conjunct
      - partner
      - parallel
      - governing_word
      - is premodifier
      - distance + nearness
      - pronoun_before + subjecthood
      - role + clause
      - same_verb + kind_of_thing
      - clause + same_verb
      - words_between + predication
    minimum: -2
    counted_on: ontogum

  # "She had a plan. That was enough."
  this_that:
    anaphors: [demonstrative]
    window: 2
    filters: [person, number, gender, animacy, is not relative_word]
    select: counts
    features:
      - role + subjecthood
      - pronoun_before + anaphor_role
      - clause + kind_of_thing
      - words_between + anaphor_word
    minimum: -1
    counted_on: ontogum

  # "The United Nations met. The UN agreed."
  proper_name:
    anaphors: [name, demonstrative_np]
    when: [proper_name]
    index: name_words
    filters: [gender, related_name]
    binding: false
    select: counts
    features:
      - words_between
      - words_after_head
      - nearness
      - embedding
      - agreement + mentions
      - bearers + anaphor_role
      - name_form + same_text
      - anaphor_role + own_type
      - mentions + anaphor_number
      - words_before_head + words_after_head
    minimum: -3
    counted_on: ontogum

  # Alice: "I agree." Bob: "Alice is right."
  speakers_name:
    anaphors: [name]
    when: [personal]
    index: voice
    filters: [is speaker_pronoun]
    binding: false
    counted_on: ontogum

  # "They built a stone bridge. The bridge still stands."
  same_noun:
    anaphors: [definite, demonstrative_np, noun, coordination, name]
    when: [not proper_name, not indefinite]
    index: head
    filters: [number, not contrasted]
    select: counts
    features:
      - words_before_head
      - words_after_head
      - distance
      - embedding
      - set_phrase
      - when postmodified
      - own_determiner + anaphor_type
      - agreement + same_text
      - nearness + owners
      - mentions + own_type
    minimum: -1
    counted_on: ontogum

  # "She visited Kenya. The country was dry."
  by_kind:
    anaphors: [definite, demonstrative_np]
    when: [not proper_name, not postmodified]
    window: 5
    filters: [person, number, gender, animacy, compatible_type, is not relative_word, not contrasted]
    select: counts
    features:
      - distance
      - anaphor_word
      - form
      - anaphor_role
      - conjunct
      - shared_modifiers
      - parallel
      - own_type
      - turn
      - own_determiner
      - called + anaphor_number
    minimum: -1
    counted_on: ontogum
