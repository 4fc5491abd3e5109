# Fitted on BioNLP 2011 CO: for non-profit research only.
version: 1
licence: 'Fitted on BioNLP 2011 CO: for non-profit research only.'
corpus: BioNLP 2011 CO train; CRAFT train
parser: builtin
profile: klenner
documents: 640
unaligned: 2
total: 3447
weights:
  nsubj: 0.317668
  nmod: 0.170293
  obl: 0.118654
  obj: 0.10937
  nmod:poss: 0.106179
  nsubj:pass: 0.094285
  mark: 0.016536
  root: 0.015956
  conj: 0.014795
  appos: 0.013925
  advmod: 0.005222
  compound: 0.004642
  ccomp: 0.003191
  xcomp: 0.003191
  dep: 0.002611
  advcl: 0.00116
  obl:unmarked: 0.00116
  amod: 0.00058
  det: 0.00058
counts:
  nsubj: 1095
  nmod: 587
  obl: 409
  obj: 377
  nmod:poss: 366
  nsubj:pass: 325
  mark: 57
  root: 55
  conj: 51
  appos: 48
  advmod: 18
  compound: 16
  ccomp: 11
  xcomp: 11
  dep: 9
  advcl: 4
  obl:unmarked: 4
  amod: 2
  det: 2
