# The default profile under the conventions of the BioNLP 2011 protein coreference task.
# Its tables are fitted on that corpus, and so are for non-profit research only.
version: 1
description: biomedical under the BioNLP 2011 CO conventions (non-profit research only)
extends: biomedical
salience: bionlp
confidence: bionlp

mentions:
  finders: {remove: [fronted_pronouns]}  # the task scores no link that points forwards
  ignore: {relative: [verb_complementiser, interrogative]}
  span: {labels: [nmod, acl, amod, advmod, appos, dep, brackets], stops: [aside, pointing]}

# The task marks noun phrases as anaphors only if they may stand for a protein or gene.
words:
  sortal_types: [protein, gene, molecule]
  sortal_nouns: [element, family, member, precursor]

searches:
  conjunct: false
  instance: false
  sortal: {minimum: 0.7, counted_on: bionlp}
  substitution:
    anaphors: [demonstrative]
    when: [substitute]
    window: 1
    members: recent
    filters: [number, precedes, is not premodifier, is not bracketed]
    select: counts
    features: [clause + standing, nearness, follows + clause, form, wanted_type, head_word]
    minimum: -1
    counted_on: bionlp
  attachment: {minimum: -3, counted_on: bionlp}
  salience: {minimum: -2.5, counted_on: bionlp}

unreported: [name, noun, coordination, speaker, same_phrase, same_name, same_head, abbreviation, ordinal, pointer, split]
