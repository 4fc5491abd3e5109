# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: OntoGUM train without NC genres; GAP development
parser: builtin
profile: general
# By rule and least certainty: [right links, links].
rules:
  coordination/noun:
    0.0: [1, 8]
  definite/kind:
    0.0: [6, 9]
  definite/noun:
    0.0: [49, 173]
    0.573: [62, 169]
    0.668: [76, 169]
    0.771: [98, 170]
    0.851: [106, 172]
    0.906: [119, 171]
    0.953: [266, 328]
  demonstrative/pointing:
    0.0: [2, 38]
    0.395: [6, 38]
    0.47: [10, 39]
    0.541: [25, 77]
    0.701: [16, 38]
    0.786: [22, 39]
    0.873: [29, 40]
  demonstrative_np/kind:
    0.0: [6, 20]
  demonstrative_np/noun:
    0.0: [37, 100]
    0.723: [30, 50]
    0.824: [32, 53]
    0.882: [115, 152]
    0.976: [47, 51]
  name/name:
    0.0: [156, 326]
    0.832: [185, 326]
    0.941: [207, 328]
    0.981: [263, 362]
    0.995: [356, 455]
    0.999: [728, 812]
  name/noun:
    0.0: [21, 36]
  name/speakers_name:
    0.0: [5, 13]
  noun/noun:
    0.0: [7, 48]
    0.591: [12, 48]
    0.682: [16, 48]
    0.79: [36, 96]
    0.916: [31, 51]
    0.961: [70, 98]
  personal/person:
    0.0: [69, 209]
    0.719: [116, 208]
    0.891: [131, 209]
    0.968: [753, 1041]
  personal/plural:
    0.0: [24, 60]
    0.618: [63, 121]
    0.866: [99, 121]
    0.97: [58, 65]
    0.988: [103, 114]
  personal/thing:
    0.0: [38, 115]
    0.592: [42, 116]
    0.771: [47, 114]
    0.888: [127, 232]
    0.984: [80, 114]
    0.995: [164, 223]
  possessive/person:
    0.0: [50, 164]
    0.677: [74, 164]
    0.868: [79, 167]
    0.951: [111, 164]
    0.988: [119, 175]
    0.998: [373, 483]
  possessive/plural:
    0.0: [25, 61]
    0.798: [23, 30]
    0.887: [48, 61]
    0.986: [47, 51]
  possessive/thing:
    0.0: [10, 30]
    0.67: [16, 30]
    0.915: [23, 30]
    0.984: [33, 37]
  reflexive/emphatic:
    0.0: [2, 26]
  reflexive/subject:
    0.0: [19, 27]
  speaker/quoted:
    0.0: [18, 20]
  speaker/speaker:
    0.0: [3443, 4013]
