# People: he and she, personal names, speakers.
version: 1

mentions:
  finders: {add: [voices, personal_names, fronted_pronouns]}

searches:
  # "We cloned the gene. Our results show that it is essential."
  speaker:
    anaphors: [speaker]
    index: voice
    limit: 1
    binding: false
    counted_on: [craft, ontogum]

  # '"I agree," said Alice.'
  quoted:
    anaphors: [speaker]
    when: [quoted_self]
    window: 2
    members: recent
    filters: [says, may_be_person, number]
    binding: false
    counted_on: ontogum

  # "Notch was cloned by Dr Smith. He works in Leeds."
  known_person:
    anaphors: [personal, possessive]
    when: [gendered]
    window: 3
    filters: [person, number, gender, likely_person]
    select: counts
    features: &prominence
      - nearness
      - conjunct
      - partner
      - same_verb
      - subjecthood + pronoun_before
      - word_before + distance
      - personhood
      - words_between + anaphor_type
      - parallel + form
      - clause + anaphor_type
    transparent: true
    counted_on: [ontogum, gap]

  # "Curie left Warsaw. She studied in Paris."
  person:
    anaphors: [personal, possessive]
    when: [gendered]
    window: 8
    filters: [person, number, gender, may_be_person]
    select: counts
    features: *prominence
    transparent: true
    counted_on: [ontogum, gap]

  # "Marie Curie left Warsaw. Dr Curie studied in Paris."
  short_name:
    anaphors: [name]
    when: [personal]
    index: personal_name
    filters: [gender, same_person]
    counted_on: ontogum
