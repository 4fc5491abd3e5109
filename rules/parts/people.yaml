# People: he and she, personal names, speakers.
version: 1

mentions:
  finders: {add: [voices]}

searches:
  # "We cloned the gene. Our results show that it is essential."
  speaker:
    anaphors: [speaker]
    index: voice
    limit: 1
    binding: false
    counted_on: [craft, ontogum]

  # "Curie left Warsaw. She studied in Paris."
  person:
    anaphors: [personal, possessive]
    when: [gendered]
    window: 5
    members: recent
    filters: [person, number, gender, animacy]
    select: salience
    features: [role + distance, nearness, mentions, form]
    transparent: true
    counted_on: [ontogum, gap]
