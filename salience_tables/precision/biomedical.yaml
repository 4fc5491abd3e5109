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
    0.0: [10, 62]
    0.836: [16, 31]
    0.947: [18, 32]
    0.967: [83, 126]
  definite/ordinal:
    0.0: [6, 24]
  definite/same_head:
    0.0: [175, 434]
    0.524: [180, 434]
    0.628: [204, 436]
    0.722: [232, 433]
    0.809: [283, 444]
    0.834: [276, 433]
    0.875: [609, 857]
  definite/same_name:
    0.0: [16, 63]
  definite/same_phrase:
    0.0: [688, 1040]
  definite/sortal:
    0.0: [5, 34]
    0.59: [16, 68]
    0.853: [13, 34]
    0.957: [19, 34]
    0.986: [24, 35]
    0.994: [54, 72]
  demonstrative/pointer:
    0.0: [15, 53]
  demonstrative/split:
    0.0: [0, 4]
  demonstrative_np/instance:
    0.0: [48, 112]
    0.931: [82, 121]
    0.983: [44, 64]
  demonstrative_np/same_head:
    0.0: [74, 108]
    0.898: [134, 176]
  demonstrative_np/same_phrase:
    0.0: [11, 49]
  demonstrative_np/sortal:
    0.0: [5, 30]
    0.554: [46, 120]
    0.971: [19, 32]
    0.992: [39, 50]
  demonstrative_np/split:
    0.0: [0, 2]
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
    0.686: [97, 202]
    0.86: [123, 202]
    0.96: [727, 1013]
  personal/person:
    0.0: [16, 52]
  personal/salience:
    0.0: [16, 67]
    0.662: [23, 66]
    0.866: [38, 66]
    0.958: [93, 146]
    0.998: [151, 185]
  possessive/known_person:
    0.0: [54, 163]
    0.683: [72, 162]
    0.862: [94, 162]
    0.948: [99, 165]
    0.987: [107, 163]
    0.998: [346, 484]
  possessive/person:
    0.0: [7, 10]
  possessive/salience:
    0.0: [26, 83]
    0.746: [40, 83]
    0.912: [46, 84]
    0.981: [61, 101]
    0.997: [251, 317]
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
