# Fitted on openly licensed data; see NOTICE for the credits.
version: 1
licence: Fitted on openly licensed data; see NOTICE for the credits.
corpus: CRAFT train; OntoGUM train without NC genres; GAP development; the relative clauses of the CRAFT
  treebank; BioNLP 2013 GE train
parser: builtin
profile: biomedical
antecedents_of: pronoun
documents: 60
unaligned: 3
total: 1437
weights:
  nsubj: 0.304802
  nmod: 0.232429
  nsubj:pass: 0.14405
  obj: 0.086291
  obl: 0.078636
  nmod:poss: 0.041754
  root: 0.027836
  conj: 0.024356
  compound: 0.020877
  appos: 0.012526
  ccomp: 0.009047
  advcl: 0.006263
  dep: 0.004871
  parataxis: 0.002088
  advmod: 0.000696
  cc:preconj: 0.000696
  det: 0.000696
  fixed: 0.000696
  punct: 0.000696
  xcomp: 0.000696
counts:
  nsubj: 438
  nmod: 334
  nsubj:pass: 207
  obj: 124
  obl: 113
  nmod:poss: 60
  root: 40
  conj: 35
  compound: 30
  appos: 18
  ccomp: 13
  advcl: 9
  dep: 7
  parataxis: 3
  advmod: 1
  cc:preconj: 1
  det: 1
  fixed: 1
  punct: 1
  xcomp: 1
# By search, feature and value: [antecedents, candidates].
searches:
  attachment:
    agreement:
      'no': [34, 2088]
      unknown: [705, 3414]
      'yes': [1076, 3867]
    nearness:
      '1': [1342, 1864]
      10+: [2, 1064]
      '2': [321, 1676]
      '3': [84, 1363]
      '4': [33, 1081]
      5-6: [26, 1405]
      7-9: [7, 916]
  person:
    form:
      bare: [88, 4288]
      coordination: [0, 62]
      definite: [74, 4775]
      demonstrative_np: [35, 498]
      indefinite: [136, 3349]
      name: [2683, 18233]
      negated: [0, 53]
      possessed: [83, 2656]
      pronoun: [2948, 6804]
      quantified: [1, 173]
    mentions:
      '1': [1299, 27095]
      '2': [795, 6128]
      3-4: [910, 3292]
      5+: [3044, 4376]
    nearness:
      '1': [701, 2986]
      10+: [2062, 16134]
      '2': [654, 2969]
      '3': [568, 2925]
      '4': [507, 2870]
      5-6: [769, 5541]
      7-9: [787, 7466]
    role + distance:
      modifier + 0: [81, 975]
      modifier + 1: [58, 2640]
      modifier + 2: [36, 1929]
      modifier + 3: [28, 1161]
      modifier + 4-9: [18, 820]
      object + 0: [138, 903]
      object + 1: [136, 1970]
      object + 2: [73, 1537]
      object + 3: [75, 970]
      object + 4-9: [53, 580]
      oblique + 0: [135, 1257]
      oblique + 1: [112, 2829]
      oblique + 2: [55, 2067]
      oblique + 3: [42, 1358]
      oblique + 4-9: [49, 855]
      other + 0: [61, 410]
      other + 1: [71, 907]
      other + 2: [45, 666]
      other + 3: [35, 473]
      other + 4-9: [25, 317]
      possessor + 0: [245, 541]
      possessor + 1: [366, 1197]
      possessor + 2: [261, 915]
      possessor + 3: [219, 603]
      possessor + 4-9: [191, 396]
      predicate + 0: [7, 169]
      predicate + 1: [5, 526]
      predicate + 2: [3, 426]
      predicate + 3: [0, 221]
      predicate + 4-9: [7, 183]
      premodifier + 0: [2, 17]
      premodifier + 1: [1, 25]
      premodifier + 2: [0, 16]
      premodifier + 3: [0, 5]
      premodifier + 4-9: [0, 3]
      root + 0: [17, 82]
      root + 1: [26, 252]
      root + 2: [33, 285]
      root + 3: [25, 200]
      root + 4-9: [21, 152]
      subject + 0: [821, 1816]
      subject + 1: [1030, 3121]
      subject + 2: [559, 2479]
      subject + 3: [455, 1558]
      subject + 4-9: [428, 1079]
  salience:
    form:
      bare: [455, 4378]
      coordination: [35, 676]
      definite: [241, 2013]
      demonstrative_np: [95, 404]
      indefinite: [51, 679]
      name: [369, 1935]
      negated: [0, 46]
      possessed: [8, 219]
      pronoun: [230, 821]
      quantified: [23, 157]
    mentions:
      '1': [870, 8998]
      '2': [233, 1143]
      3-4: [114, 385]
      5+: [290, 802]
    nearness:
      '1': [483, 1199]
      10+: [117, 2570]
      '2': [289, 1186]
      '3': [194, 1156]
      '4': [128, 1104]
      5-6: [163, 1964]
      7-9: [133, 2149]
    role + distance:
      modifier + 0: [231, 755]
      modifier + 1: [102, 1403]
      modifier + 2: [50, 1259]
      object + 0: [62, 361]
      object + 1: [27, 612]
      object + 2: [16, 546]
      oblique + 0: [55, 498]
      oblique + 1: [25, 922]
      oblique + 2: [11, 818]
      other + 0: [3, 64]
      other + 1: [2, 225]
      other + 2: [5, 236]
      possessor + 0: [54, 68]
      possessor + 1: [30, 106]
      possessor + 2: [15, 79]
      predicate + 0: [0, 49]
      predicate + 1: [4, 90]
      predicate + 2: [0, 75]
      root + 0: [3, 11]
      root + 1: [2, 78]
      root + 2: [0, 121]
      subject + 0: [531, 971]
      subject + 1: [212, 1041]
      subject + 2: [67, 940]
