# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train
parser: builtin
profile: bionlp
# By rule and least certainty: [right links, links].
rules:
  definite/entity_linear_definite:
    0.0: [27, 55]
  demonstrative/entity_trees_demonstrative:
    0.0: [20, 30]
    0.695: [39, 57]
  demonstrative_np/entity_linear_definite:
    0.0: [29, 60]
    0.738: [18, 30]
    0.839: [39, 46]
  personal/entity_trees_personal:
    0.0: [15, 30]
    0.6: [19, 30]
    0.773: [22, 30]
    0.865: [47, 57]
  possessive/entity_trees_personal:
    0.0: [54, 126]
    0.739: [59, 84]
    0.863: [64, 84]
    0.948: [42, 47]
  reflexive/entity_trees_personal:
    0.0: [3, 8]
  relative/attachment:
    0.0: [61, 124]
    0.955: [75, 129]
    0.992: [121, 161]
    0.999: [525, 576]
