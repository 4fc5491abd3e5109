# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train; CRAFT train
parser: builtin
profile: klenner
# By rule and least certainty: [right links, links].
rules:
  coordination/same_string:
    0.0: [238, 621]
  definite/same_head:
    0.0: [50, 1364]
  demonstrative_np/named:
    0.0: [5, 30]
    0.5: [11, 34]
  demonstrative_np/same_head:
    0.0: [3, 56]
    0.502: [43, 344]
  name/same_name:
    0.0: [7918, 13937]
  noun/same_string:
    0.0: [7648, 18173]
  personal/salience:
    0.0: [8, 30]
    0.167: [25, 61]
    0.334: [30, 67]
  possessive/salience:
    0.0: [42, 135]
    0.258: [28, 88]
    0.364: [19, 46]
    0.516: [20, 44]
    0.572: [36, 44]
  reflexive/subject:
    0.0: [5, 13]
  relative/nearest:
    0.0: [116, 197]
    0.665: [129, 204]
    0.731: [219, 287]
    1.0: [194, 233]
