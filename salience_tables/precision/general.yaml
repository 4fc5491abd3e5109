# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: OntoGUM train without NC genres; GAP development
parser: builtin
profile: general
# By rule and least certainty: [right links, links].
rules:
  coordination/same_noun:
    0.0: [0, 3]
  definite/by_kind:
    0.0: [12, 33]
  definite/same_noun:
    0.0: [57, 143]
    0.574: [68, 142]
    0.663: [166, 286]
    0.848: [100, 142]
    0.909: [115, 143]
    0.949: [233, 281]
  demonstrative/this_that:
    0.0: [3, 31]
    0.427: [10, 30]
    0.498: [11, 31]
    0.582: [26, 60]
    0.748: [15, 30]
    0.819: [29, 40]
  demonstrative_np/by_kind:
    0.0: [6, 19]
  demonstrative_np/same_noun:
    0.0: [15, 44]
    0.607: [21, 45]
    0.715: [93, 133]
    0.894: [36, 44]
    0.933: [71, 86]
  name/proper_name:
    0.0: [171, 356]
    0.882: [194, 360]
    0.968: [214, 362]
    0.989: [299, 444]
    0.997: [281, 360]
    0.999: [838, 963]
  name/same_noun:
    0.0: [21, 30]
  name/speakers_name:
    0.0: [4, 11]
  noun/same_noun:
    0.0: [7, 36]
    0.575: [30, 72]
    0.722: [38, 73]
    0.925: [22, 36]
    0.964: [27, 36]
    0.982: [32, 37]
  personal/it:
    0.0: [37, 116]
    0.611: [88, 232]
    0.896: [59, 116]
    0.959: [71, 116]
    0.984: [83, 126]
    0.996: [167, 227]
  personal/person:
    0.0: [70, 208]
    0.712: [112, 207]
    0.88: [134, 212]
    0.965: [163, 218]
    0.99: [620, 818]
  personal/they:
    0.0: [26, 60]
    0.611: [29, 60]
    0.762: [32, 61]
    0.88: [48, 60]
    0.936: [54, 61]
    0.973: [56, 63]
    0.992: [105, 116]
  possessive/it:
    0.0: [29, 60]
    0.921: [26, 30]
    0.984: [34, 39]
  possessive/person:
    0.0: [46, 164]
    0.68: [75, 164]
    0.864: [76, 166]
    0.951: [116, 171]
    0.988: [122, 178]
    0.998: [365, 474]
  possessive/they:
    0.0: [10, 30]
    0.666: [14, 30]
    0.815: [20, 30]
    0.896: [24, 32]
    0.962: [74, 81]
  reflexive/emphatic:
    0.0: [2, 26]
  reflexive/subject:
    0.0: [19, 27]
  speaker/quoted:
    0.0: [20, 23]
  speaker/speaker:
    0.0: [3436, 4006]
