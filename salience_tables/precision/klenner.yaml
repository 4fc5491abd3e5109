# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train; CRAFT train
parser: builtin
profile: klenner
# By rule and least certainty: [right links, links].
rules:
  coordination/same_string:
    0.0: [262, 616]
  definite/same_head:
    0.0: [51, 1369]
  demonstrative_np/named:
    0.0: [3, 30]
    0.395: [11, 35]
  demonstrative_np/same_head:
    0.0: [2, 52]
    0.502: [43, 342]
  name/same_name:
    0.0: [8022, 14076]
  noun/same_string:
    0.0: [7702, 18466]
  personal/salience:
    0.0: [9, 31]
    0.171: [9, 30]
    0.251: [28, 61]
    0.403: [17, 37]
  possessive/salience:
    0.0: [12, 44]
    0.158: [39, 134]
    0.28: [15, 45]
    0.351: [21, 50]
    0.501: [54, 84]
  reflexive/subject:
    0.0: [6, 14]
  relative/nearest:
    0.0: [120, 213]
    0.665: [134, 216]
    0.731: [213, 278]
    1.0: [183, 223]
