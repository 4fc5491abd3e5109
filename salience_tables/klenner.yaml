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
  nsubj: 0.310415
  nmod: 0.174645
  obl: 0.113722
  obj: 0.113432
  nmod:poss: 0.106179
  nsubj:pass: 0.097476
  root: 0.018567
  mark: 0.016246
  conj: 0.015086
  appos: 0.013635
  advmod: 0.004932
  compound: 0.004352
  dep: 0.003481
  ccomp: 0.002321
  xcomp: 0.001741
  advcl: 0.00087
  parataxis: 0.00087
  amod: 0.00058
  det: 0.00058
  obl:unmarked: 0.00058
  cc:preconj: 0.00029
counts:
  nsubj: 1070
  nmod: 602
  obl: 392
  obj: 391
  nmod:poss: 366
  nsubj:pass: 336
  root: 64
  mark: 56
  conj: 52
  appos: 47
  advmod: 17
  compound: 15
  dep: 12
  ccomp: 8
  xcomp: 6
  advcl: 3
  parataxis: 3
  amod: 2
  det: 2
  obl:unmarked: 2
  cc:preconj: 1
