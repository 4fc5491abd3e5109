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
    0.0: [3, 32]
    0.619: [7, 33]
    0.84: [10, 32]
    0.957: [15, 34]
    0.974: [91, 131]
  definite/ordinal:
    0.0: [6, 24]
  definite/same_head:
    0.0: [177, 438]
    0.524: [182, 436]
    0.628: [205, 438]
    0.722: [233, 439]
    0.81: [563, 878]
    0.875: [611, 859]
  definite/same_name:
    0.0: [16, 63]
  definite/same_phrase:
    0.0: [688, 1040]
  definite/sortal:
    0.0: [13, 30]
    0.744: [34, 61]
    0.959: [19, 30]
    0.984: [52, 67]
  demonstrative/pointer:
    0.0: [14, 51]
  demonstrative/split:
    0.0: [0, 3]
  demonstrative_np/instance:
    0.0: [31, 78]
    0.753: [41, 78]
    0.959: [104, 156]
  demonstrative_np/same_head:
    0.0: [74, 109]
    0.898: [134, 176]
  demonstrative_np/same_phrase:
    0.0: [11, 49]
  demonstrative_np/sortal:
    0.0: [5, 30]
    0.64: [23, 60]
    0.92: [18, 30]
    0.984: [36, 46]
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
    0.0: [72, 202]
    0.686: [97, 203]
    0.861: [124, 205]
    0.961: [725, 1009]
  personal/person:
    0.0: [16, 52]
  personal/salience:
    0.0: [18, 65]
    0.672: [24, 66]
    0.874: [37, 65]
    0.962: [43, 68]
    0.99: [45, 65]
    0.997: [155, 198]
  possessive/conjunct:
    0.0: [42, 58]
  possessive/known_person:
    0.0: [54, 164]
    0.683: [73, 162]
    0.862: [95, 163]
    0.95: [97, 163]
    0.987: [107, 163]
    0.998: [346, 484]
  possessive/person:
    0.0: [7, 10]
  possessive/salience:
    0.0: [27, 76]
    0.738: [37, 77]
    0.921: [84, 152]
    0.995: [236, 305]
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
