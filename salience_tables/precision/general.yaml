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
    0.0: [2, 30]
    0.409: [20, 60]
    0.574: [13, 30]
    0.655: [28, 61]
    0.81: [31, 42]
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
    0.882: [193, 359]
    0.968: [214, 362]
    0.989: [300, 445]
    0.997: [281, 360]
    0.999: [838, 963]
  name/same_noun:
    0.0: [21, 30]
  name/speakers_name:
    0.0: [4, 11]
  noun/same_noun:
    0.0: [7, 36]
    0.575: [30, 72]
    0.72: [37, 72]
    0.918: [24, 38]
    0.964: [27, 36]
    0.983: [31, 36]
  personal/it:
    0.0: [37, 116]
    0.619: [42, 116]
    0.772: [47, 116]
    0.897: [61, 121]
    0.96: [70, 116]
    0.985: [79, 119]
    0.996: [166, 226]
  personal/person:
    0.0: [86, 208]
    0.72: [112, 208]
    0.873: [138, 213]
    0.962: [779, 1042]
  personal/they:
    0.0: [27, 61]
    0.615: [29, 60]
    0.763: [31, 61]
    0.88: [49, 60]
    0.937: [53, 60]
    0.973: [56, 63]
    0.992: [105, 116]
  possessive/it:
    0.0: [28, 60]
    0.908: [26, 32]
    0.982: [34, 40]
  possessive/person:
    0.0: [52, 163]
    0.697: [79, 163]
    0.873: [90, 163]
    0.95: [104, 171]
    0.987: [121, 181]
    0.998: [369, 467]
  possessive/they:
    0.0: [10, 30]
    0.666: [13, 30]
    0.815: [44, 60]
    0.96: [27, 30]
    0.985: [48, 53]
  reflexive/emphatic:
    0.0: [2, 26]
  reflexive/subject:
    0.0: [19, 27]
  speaker/quoted:
    0.0: [20, 23]
  speaker/speaker:
    0.0: [3436, 4006]
