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
    0.0: [14, 35]
  definite/same_noun:
    0.0: [57, 143]
    0.573: [69, 143]
    0.665: [168, 287]
    0.849: [109, 152]
    0.911: [112, 142]
    0.952: [225, 271]
  demonstrative/this_that:
    0.0: [3, 30]
    0.427: [20, 60]
    0.578: [13, 30]
    0.657: [27, 60]
    0.81: [31, 42]
  demonstrative_np/by_kind:
    0.0: [6, 19]
  demonstrative_np/same_noun:
    0.0: [15, 44]
    0.606: [20, 44]
    0.713: [94, 134]
    0.895: [36, 44]
    0.933: [71, 86]
  name/proper_name:
    0.0: [169, 356]
    0.88: [197, 366]
    0.968: [222, 364]
    0.989: [303, 451]
    0.997: [277, 361]
    0.999: [832, 953]
  name/same_noun:
    0.0: [21, 32]
  name/speakers_name:
    0.0: [4, 11]
  noun/same_noun:
    0.0: [7, 36]
    0.576: [31, 72]
    0.722: [38, 73]
    0.918: [21, 36]
    0.963: [28, 37]
    0.981: [33, 38]
  personal/it:
    0.0: [38, 117]
    0.607: [43, 116]
    0.774: [45, 116]
    0.897: [60, 117]
    0.959: [75, 119]
    0.985: [78, 121]
    0.996: [167, 227]
  personal/person:
    0.0: [71, 207]
    0.713: [114, 207]
    0.88: [132, 209]
    0.964: [168, 226]
    0.99: [616, 814]
  personal/they:
    0.0: [25, 60]
    0.616: [29, 61]
    0.762: [33, 61]
    0.881: [49, 61]
    0.938: [56, 63]
    0.974: [60, 67]
    0.993: [97, 108]
  possessive/it:
    0.0: [29, 60]
    0.919: [26, 30]
    0.984: [34, 39]
  possessive/person:
    0.0: [46, 164]
    0.683: [74, 164]
    0.861: [80, 167]
    0.952: [235, 348]
    0.998: [367, 474]
  possessive/they:
    0.0: [11, 31]
    0.655: [14, 31]
    0.816: [20, 30]
    0.902: [23, 30]
    0.961: [75, 82]
  reflexive/emphatic:
    0.0: [2, 26]
  reflexive/subject:
    0.0: [19, 27]
  speaker/quoted:
    0.0: [20, 23]
  speaker/speaker:
    0.0: [3436, 4006]
