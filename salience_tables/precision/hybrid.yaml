# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train
parser: builtin
profile: bionlp
# By rule and least certainty: [right links, links].
rules:
  name/same_name:
    0.0: [7885, 13895]
  personal/person:
    0.0: [50, 209]
    0.489: [256, 1064]
    0.991: [108, 405]
  personal/salience:
    0.0: [14, 66]
    0.383: [21, 66]
    0.506: [27, 66]
    0.583: [67, 132]
    0.77: [37, 67]
    0.882: [41, 66]
    0.954: [46, 69]
  possessive/person:
    0.0: [212, 991]
    0.982: [78, 317]
  possessive/salience:
    0.0: [21, 85]
    0.45: [31, 84]
    0.537: [41, 83]
    0.626: [90, 167]
    0.843: [182, 248]
  reflexive/emphatic:
    0.0: [5, 22]
  reflexive/subject:
    0.0: [21, 38]
  relative/attachment:
    0.0: [148, 249]
    0.866: [153, 253]
    0.879: [167, 246]
    0.89: [170, 240]
    0.904: [408, 485]
    0.971: [355, 391]
  definite/reconcile_definite:
    0.0: [2, 3]
  demonstrative_np/reconcile_definite:
    0.0: [2, 7]
  personal/entity_linear_personal:
    0.0: [22, 27]
  possessive/entity_linear_personal:
    0.0: [37, 59]
  reflexive/entity_linear_personal:
    0.0: [0, 1]
  relative/document_flat_relative:
    0.0: [18, 30]
    0.156: [24, 31]
    0.176: [52, 61]
    0.219: [66, 75]
