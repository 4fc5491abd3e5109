# The default profile under the conventions of the BioNLP 2011 protein coreference task.
# Its tables are fitted on that corpus, and so are for non-profit research only.
version: 1
description: biomedical under the BioNLP 2011 CO conventions (non-profit research only)
extends: biomedical
salience: bionlp
confidence: bionlp

mentions:
  ignore: {relative: [verb_complementiser, interrogative]}
  span: {labels: [nmod, acl, amod, advmod, appos, dep, brackets], stops: [aside, pointing]}

searches:
  sortal: {counted_on: bionlp}
  substitution:
    anaphors: [demonstrative]
    when: [substitute]
    window: 1
    members: recent
    filters: [number, precedes, is not premodifier, is not bracketed]
    select: counts
    features: [clause + standing, nearness, follows, form, wanted_type, head_word]
    counted_on: bionlp
  attachment: {counted_on: bionlp}
  salience: {counted_on: bionlp}

unreported: [name, noun, coordination, speaker]
