# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: CRAFT train; OntoGUM train without NC genres; GAP development; the relative clauses of the CRAFT
  treebank; BioNLP 2013 GE train; CRAFT train's names
parser: builtin
profile: craft
# By rule and least certainty: [right links, links].
rules:
  coordination/known_phrase:
    0.0: [30, 61]
    0.999: [104, 187]
  coordination/same_phrase:
    0.0: [11, 36]
    0.799: [16, 36]
    0.888: [103, 222]
  definite/authors:
    0.0: [20, 47]
  definite/known_phrase:
    0.0: [126, 422]
    0.958: [202, 433]
    0.991: [285, 469]
    0.996: [364, 544]
    0.998: [476, 649]
    0.999: [700, 832]
  definite/ordinal:
    0.0: [6, 24]
  definite/same_head:
    0.0: [33, 90]
    0.549: [87, 155]
  definite/same_phrase:
    0.0: [70, 189]
    0.801: [217, 388]
    0.955: [115, 195]
    0.974: [134, 194]
    0.987: [139, 194]
    0.993: [284, 352]
  definite/sortal:
    0.0: [7, 30]
    0.688: [11, 30]
    0.824: [15, 30]
    0.918: [23, 41]
  demonstrative/pointer:
    0.0: [14, 52]
  demonstrative/split:
    0.0: [0, 3]
  demonstrative_np/known_phrase:
    0.0: [5, 60]
    0.621: [8, 60]
    0.739: [13, 60]
    0.844: [17, 62]
    0.893: [22, 60]
    0.937: [62, 121]
    0.984: [38, 62]
  demonstrative_np/same_head:
    0.0: [15, 31]
    0.531: [18, 30]
    0.58: [20, 30]
    0.63: [46, 60]
    0.752: [24, 31]
  demonstrative_np/same_phrase:
    0.0: [1, 30]
    0.568: [4, 30]
    0.626: [5, 30]
    0.713: [8, 30]
    0.783: [10, 31]
    0.868: [14, 30]
    0.929: [33, 53]
  demonstrative_np/sortal:
    0.0: [64, 162]
    0.955: [41, 83]
    0.993: [61, 79]
  demonstrative_np/split:
    0.0: [0, 2]
  name/abbreviation:
    0.0: [330, 443]
  name/known_phrase:
    0.0: [637, 2017]
    0.967: [1009, 2199]
    0.99: [1223, 2385]
    0.996: [2675, 4283]
    0.999: [3836, 5240]
  name/same_phrase:
    0.0: [236, 516]
    0.845: [311, 521]
    0.954: [325, 517]
    0.977: [374, 552]
    0.991: [391, 556]
    0.999: [1142, 1473]
  noun/abbreviation:
    0.0: [0, 1]
  noun/known_phrase:
    0.0: [435, 1966]
    0.897: [671, 2025]
    0.977: [823, 2098]
    0.992: [1327, 2657]
    0.997: [1952, 3344]
    0.999: [2415, 3619]
  noun/same_phrase:
    0.0: [205, 694]
    0.675: [254, 707]
    0.83: [287, 711]
    0.906: [348, 693]
    0.947: [414, 725]
    0.972: [448, 708]
    0.987: [938, 1298]
  personal/known_person:
    0.0: [70, 203]
    0.671: [105, 204]
    0.844: [119, 202]
    0.943: [722, 1007]
  personal/person:
    0.0: [16, 56]
  personal/salience:
    0.0: [19, 65]
    0.647: [26, 65]
    0.846: [29, 65]
    0.96: [39, 66]
    0.989: [58, 86]
    0.998: [138, 180]
  possessive/conjunct:
    0.0: [41, 57]
  possessive/known_person:
    0.0: [50, 162]
    0.672: [74, 163]
    0.848: [90, 162]
    0.936: [97, 163]
    0.982: [107, 164]
    0.997: [343, 485]
  possessive/person:
    0.0: [7, 10]
  possessive/salience:
    0.0: [30, 78]
    0.703: [70, 153]
    0.974: [49, 76]
    0.996: [52, 78]
    0.999: [178, 226]
  reflexive/emphatic:
    0.0: [5, 20]
  reflexive/subject:
    0.0: [24, 38]
  relative/attachment:
    0.0: [111, 239]
    0.993: [1478, 1636]
  speaker/quoted:
    0.0: [21, 23]
  speaker/speaker:
    0.0: [5172, 5782]
