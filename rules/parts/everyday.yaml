version: 1

mentions:
  finders: [coordinations, descriptions, voices, personal_names, name_premodifiers, place_names, whole_appositions, fronted_pronouns]
  ignore:
    personal: [expletive]
  span:
    labels: [nmod, nmod:unmarked, nmod:npmod, nmod:tmod, acl, acl:relcl, appos, case, flat, amod, advmod, compound, nummod, fixed]
    stops: []

unreported: [emphatic]

searches:
  speaker:
    counted_on: ontogum
  short_name: false
  emphatic:
    anaphors: [reflexive]
    window: 1
    transparent: true
    filters: [adjacent]
    binding: false
    counted_on: ontogum
  subject:
    anaphors: [reflexive]
    window: 1
    filters: [clause_subject]
    binding: false
    counted_on: ontogum
  plural:
    anaphors: [personal, possessive]
    when: [plural]
    window: 4
    filters: [person, is not relative_word, is not premodifier, may_be_many]
    select: counts
    features:
      - words_between
      - clause
      - same_verb
      - agreement
      - predication
      - lately + pronoun_before
      - kind_of_thing + anaphor_role
      - conjunct + partner
      - role + standing
    minimum: -2
    counted_on: ontogum
  thing:
    anaphors: [personal, possessive]
    when: [not plural, not gendered]
    window: 3
    filters: [person, number, gender, animacy, is not relative_word]
    select: counts
    features:
      - words_between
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
    minimum: -1.5
    counted_on: ontogum
  pointing:
    anaphors: [demonstrative]
    window: 2
    filters: [person, number, gender, animacy, is not relative_word]
    select: counts
    features:
      - role + subjecthood
      - pronoun_before + anaphor_role
      - clause + kind_of_thing
      - words_between + anaphor_word
    minimum: -1.5
    counted_on: ontogum
  name:
    anaphors: [name, demonstrative_np]
    when: [proper_name]
    index: name_words
    filters: [gender, related_name]
    binding: false
    select: counts
    features:
      - words_between
      - anaphor_role
      - nearness
      - words_after_head
      - embedding
      - bearers + anaphor_role
      - words_before_head + name_form
      - agreement + mentions
      - mentions + words_before_head
      - own_type + role
      - name_form + own_type
    minimum: -2
    counted_on: ontogum
  speakers_name:
    anaphors: [name]
    when: [personal]
    index: voice
    filters: [is speaker_pronoun]
    binding: false
    counted_on: ontogum
  noun:
    anaphors: [definite, demonstrative_np, noun, coordination, name]
    when: [not proper_name, not indefinite]
    index: head
    filters: [number]
    select: counts
    features:
      - words_before_head
      - mentions
      - words_after_head
      - distance
      - embedding
      - when postmodified
      - agreement
      - own_type
      - own_determiner + anaphor_type
      - nearness + owners
    minimum: -1.5
    counted_on: ontogum
  kind:
    anaphors: [definite, demonstrative_np]
    when: [not proper_name, not postmodified]
    window: 5
    filters: [person, number, gender, animacy, is not relative_word, compatible_type]
    select: counts
    features:
      - distance
      - anaphor_word
      - shared_modifiers
      - anaphor_role
      - conjunct
      - parallel
      - called + own_type
      - anaphor_form + turn
      - form + own_determiner
    minimum: -0.5
    counted_on: ontogum
