# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train; CRAFT train; OntoGUM train without NC genres; GAP development; CRAFT train's
  names
parser: builtin
profile: bionlp
# By rule and least certainty: [right links, links].
rules:
  coordination/same_phrase:
    0.0: [127, 247]
  definite/ordinal:
    0.0: [4, 17]
  definite/same_head:
    0.0: [194, 489]
    0.541: [204, 488]
    0.644: [234, 486]
    0.738: [282, 489]
    0.822: [603, 983]
    0.894: [694, 954]
  definite/same_name:
    0.0: [16, 63]
  definite/same_phrase:
    0.0: [688, 1040]
  definite/sortal:
    0.0: [9, 30]
    0.912: [17, 33]
  demonstrative/pointer:
    0.0: [14, 51]
  demonstrative/split:
    0.0: [0, 2]
  demonstrative/substitution:
    0.0: [29, 50]
  demonstrative_np/same_head:
    0.0: [74, 110]
    0.956: [77, 113]
    0.966: [91, 122]
    0.983: [60, 80]
  demonstrative_np/same_phrase:
    0.0: [11, 49]
  demonstrative_np/sortal:
    0.0: [12, 30]
    0.718: [30, 61]
    0.98: [45, 59]
  demonstrative_np/split:
    0.0: [0, 2]
  name/abbreviation:
    0.0: [327, 417]
  name/inner_name:
    0.0: [5196, 5725]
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
    0.0: [65, 203]
    0.68: [91, 202]
    0.839: [124, 204]
    0.95: [700, 1008]
  personal/person:
    0.0: [16, 53]
  personal/salience:
    0.0: [11, 30]
    0.768: [44, 60]
    0.993: [49, 59]
  possessive/known_person:
    0.0: [39, 162]
    0.628: [63, 161]
    0.795: [73, 162]
    0.905: [168, 328]
    0.992: [271, 477]
  possessive/person:
    0.0: [6, 15]
  possessive/salience:
    0.0: [13, 43]
    0.626: [46, 86]
    0.953: [29, 45]
    0.986: [37, 56]
    0.998: [96, 114]
  reflexive/emphatic:
    0.0: [5, 22]
  reflexive/subject:
    0.0: [24, 38]
  relative/attachment:
    0.0: [64, 123]
    0.962: [84, 134]
    0.993: [109, 157]
    0.999: [526, 572]
  speaker/quoted:
    0.0: [20, 23]
  speaker/speaker:
    0.0: [5173, 5784]
