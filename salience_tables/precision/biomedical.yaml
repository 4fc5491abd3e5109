# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: CRAFT train; OntoGUM train without NC genres; GAP development; the relative clauses of the CRAFT
  treebank; BioNLP 2013 GE train; CRAFT train's names
parser: builtin
profile: biomedical
# By rule and least certainty: [right links, links].
rules:
  coordination/same_phrase:
    0.0: [127, 247]
  definite/instance:
    0.0: [4, 31]
    0.554: [6, 31]
    0.834: [16, 32]
    0.948: [19, 33]
    0.966: [79, 124]
  definite/ordinal:
    0.0: [6, 24]
  definite/same_head:
    0.0: [177, 438]
    0.524: [182, 436]
    0.628: [205, 437]
    0.722: [233, 439]
    0.81: [563, 878]
    0.875: [611, 859]
  definite/same_name:
    0.0: [16, 63]
  definite/same_phrase:
    0.0: [688, 1040]
  definite/sortal:
    0.0: [14, 30]
    0.751: [17, 30]
    0.913: [18, 30]
    0.951: [19, 30]
    0.981: [23, 31]
    0.99: [28, 36]
  demonstrative/pointer:
    0.0: [14, 51]
  demonstrative/split:
    0.0: [0, 3]
  demonstrative_np/instance:
    0.0: [48, 108]
    0.935: [28, 42]
    0.97: [49, 73]
    0.982: [49, 70]
  demonstrative_np/same_head:
    0.0: [74, 109]
    0.898: [134, 176]
  demonstrative_np/same_phrase:
    0.0: [11, 49]
  demonstrative_np/sortal:
    0.0: [4, 30]
    0.566: [21, 60]
    0.826: [13, 30]
    0.932: [21, 31]
    0.988: [30, 39]
  demonstrative_np/split:
    0.0: [0, 3]
  name/abbreviation:
    0.0: [327, 417]
  name/inner_name:
    0.0: [5195, 5725]
  name/same_name:
    0.0: [53, 231]
  name/same_phrase:
    0.0: [7903, 12081]
  name/short_name:
    0.0: [559, 701]
  noun/same_name:
    0.0: [9, 37]
  noun/same_phrase:
    0.0: [2641, 4318]
  personal/known_person:
    0.0: [73, 202]
    0.686: [97, 203]
    0.861: [124, 204]
    0.961: [725, 1010]
  personal/person:
    0.0: [16, 52]
  personal/salience:
    0.0: [18, 66]
    0.672: [24, 66]
    0.873: [38, 66]
    0.963: [41, 66]
    0.99: [54, 85]
    0.998: [149, 181]
  possessive/conjunct:
    0.0: [42, 58]
  possessive/known_person:
    0.0: [54, 164]
    0.683: [73, 162]
    0.862: [94, 162]
    0.949: [98, 164]
    0.987: [107, 163]
    0.998: [346, 484]
  possessive/person:
    0.0: [7, 10]
  possessive/salience:
    0.0: [26, 76]
    0.733: [36, 76]
    0.919: [85, 154]
    0.995: [234, 304]
  reflexive/emphatic:
    0.0: [5, 22]
  reflexive/subject:
    0.0: [24, 38]
  relative/attachment:
    0.0: [117, 239]
    0.993: [1476, 1636]
  speaker/quoted:
    0.0: [20, 23]
  speaker/speaker:
    0.0: [5173, 5784]
