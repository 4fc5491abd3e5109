# The searches that 'incremental-coref train' tries. It lays a method's settings over those of
# 'every' and of the anaphor type, and writes the winners into the trained profile.
version: 1

every:
  exclusive: true
  members: recent
  limit: 40
  binding: false
  restrict_waiting_list: false
  select: learned

types:
  relative: {anaphors: [relative], limit: 20, transparent: true}
  personal: {anaphors: [personal, possessive, reflexive], transparent: true}
  d&i: {anaphors: [demonstrative], transparent: true}
  definite: {anaphors: [definite, demonstrative_np]}
  repeated: {anaphors: [name, noun, coordination]}   # not one of the paper's types

# Of a type with more anaphors than this, a random sample is learned from and scored.
most: {relative: 5000, personal: 5000, d&i: 3000, definite: 8000, repeated: 60000}

# Anaphors that meet such a condition stay with the base profile, unless the gold marks them.
spared:
  personal: gendered

# The five rankers of the paper. Its ordered rules are in parts/ordered.yaml.
rankers:
  reconcile: &document {window: 5, filters: [precedes, is full_phrase], minimum: 0}
  sentence-flat: &sentence {window: 1, filters: [precedes, is full_phrase], minimum: 0}
  document-flat: *document
  sentence-structured: *sentence
  document-structured: *document

# The entity ranker. A link needs a probability of 0.3, which is -0.85 in log odds.
# It also sees the features of the base profile's searches.
entity:
  relative:
    window: 1
    filters: [precedes, is full_phrase]
    minimum: -0.85
  personal:
    window: 3
    limit: 50
    filters: [person, number, gender]
    minimum: -0.85
  d&i:
    window: 2
    filters: [precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.85
  definite:
    when: [listed_head]
    window: 4
    limit: 60
    widen: true
    filters: [number, compatible_type, person, precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.85
  repeated:
    widen: true
    filters: [person]
    minimum: -1.4   # 0.2: a missed repetition also breaks its chain in two
