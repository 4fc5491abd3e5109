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

# The entity ranker. A link needs a probability of a third, which is -0.7 in log odds.
entity:
  relative:
    window: 1
    filters: [precedes]
    minimum: -0.7
  personal:
    window: 3
    filters: [person, number, gender]
    minimum: -0.7
  d&i:
    window: 2
    filters: [precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.7
  definite:
    when: [listed_head]
    window: 4
    filters: [precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.7
