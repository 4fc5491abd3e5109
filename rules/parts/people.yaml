# People: he and she, personal names, speakers.
version: 1

searches:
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
