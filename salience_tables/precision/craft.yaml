# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: CRAFT train; OntoGUM train without NC genres; GAP development; the relative clauses of the CRAFT
  treebank; BioNLP 2013 GE train
parser: builtin
profile: craft
# By rule and least certainty: [right links, links].
rules:
  coordination/known_phrase:
    0.0: [40, 74]
    0.999: [98, 178]
  coordination/same_phrase:
    0.0: [12, 36]
    0.805: [32, 72]
    0.928: [33, 73]
    0.966: [54, 110]
  definite/authors:
    0.0: [20, 47]
  definite/known_phrase:
    0.0: [122, 419]
    0.962: [208, 462]
    0.992: [422, 637]
    0.997: [712, 1003]
    0.999: [688, 818]
  definite/ordinal:
    0.0: [6, 22]
  definite/same_head:
    0.0: [11, 30]
    0.506: [15, 31]
    0.55: [30, 61]
    0.645: [32, 60]
  definite/same_phrase:
    0.0: [65, 188]
    0.798: [223, 388]
    0.955: [111, 188]
    0.974: [132, 191]
    0.987: [136, 193]
    0.993: [289, 360]
  definite/sortal:
    0.0: [8, 49]
    0.568: [8, 48]
    0.676: [12, 49]
    0.784: [13, 49]
    0.86: [17, 48]
    0.909: [35, 96]
    0.981: [22, 52]
  demonstrative/pointer:
    0.0: [9, 30]
    0.567: [14, 35]
  demonstrative/split:
    0.0: [0, 3]
  demonstrative_np/known_phrase:
    0.0: [5, 63]
    0.637: [8, 62]
    0.759: [15, 62]
    0.849: [17, 62]
    0.903: [23, 62]
    0.938: [101, 185]
  demonstrative_np/same_head:
    0.0: [16, 30]
    0.546: [42, 60]
    0.652: [67, 88]
  demonstrative_np/same_phrase:
    0.0: [1, 31]
    0.569: [3, 30]
    0.631: [6, 30]
    0.73: [17, 61]
    0.879: [14, 30]
    0.94: [28, 44]
  demonstrative_np/sortal:
    0.0: [9, 44]
    0.599: [32, 89]
    0.903: [19, 44]
    0.963: [44, 92]
    0.997: [68, 90]
  demonstrative_np/split:
    0.0: [0, 1]
  name/abbreviation:
    0.0: [1, 38]
  name/known_phrase:
    0.0: [668, 2032]
    0.966: [926, 2021]
    0.989: [1290, 2536]
    0.996: [2596, 4150]
    0.999: [3891, 5304]
  name/same_phrase:
    0.0: [234, 519]
    0.851: [310, 519]
    0.955: [350, 538]
    0.978: [376, 573]
    0.992: [374, 531]
    0.999: [1141, 1472]
  noun/abbreviation:
    0.0: [0, 1]
  noun/known_phrase:
    0.0: [448, 1969]
    0.896: [639, 1972]
    0.976: [831, 2094]
    0.992: [1273, 2543]
    0.997: [1986, 3387]
    0.999: [2514, 3733]
  noun/same_phrase:
    0.0: [208, 692]
    0.678: [259, 691]
    0.833: [281, 694]
    0.907: [349, 689]
    0.948: [404, 702]
    0.972: [436, 710]
    0.987: [964, 1337]
  personal/known_person:
    0.0: [55, 197]
    0.688: [92, 199]
    0.849: [113, 198]
    0.953: [641, 984]
  personal/person:
    0.0: [5, 30]
    0.725: [23, 56]
  personal/salience:
    0.0: [18, 66]
    0.696: [58, 132]
    0.97: [44, 71]
    0.992: [51, 72]
    0.998: [143, 191]
  possessive/known_person:
    0.0: [51, 160]
    0.7: [65, 161]
    0.876: [73, 161]
    0.963: [89, 165]
    0.993: [366, 634]
  possessive/person:
    0.0: [15, 37]
  possessive/salience:
    0.0: [33, 83]
    0.69: [38, 85]
    0.904: [38, 83]
    0.977: [67, 94]
    0.997: [244, 323]
  reflexive/emphatic:
    0.0: [5, 20]
  reflexive/subject:
    0.0: [23, 37]
  relative/attachment:
    0.0: [108, 234]
    0.992: [1485, 1641]
  speaker/quoted:
    0.0: [20, 22]
  speaker/speaker:
    0.0: [5173, 5784]
