# The default profile under the conventions of the BioNLP 2011 protein coreference task.
# Its tables are fitted on that corpus, and so are for non-profit research only.
version: 1
description: biomedical under the BioNLP 2011 CO conventions (non-profit research only)
extends: biomedical
salience: bionlp
confidence: bionlp

searches:
  attachment: {counted_on: bionlp}
  salience: {counted_on: bionlp}

unreported: [name, noun, coordination, speaker]
