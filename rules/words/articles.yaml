# Words of research articles, and the words that stand around a name.
version: 1

words:
  # "Figure 2", "Table S1"
  numbered_parts: [
    appendix, dataset, equation, fig, fig., figs, figs., figure, figures, movie, protocol, scheme,
    table, tables, video]
  # Nouns that only label the name beside them: "the p53 gene" is "p53".
  classifiers: [gene, protein, locus, molecule, oncogene, oncoprotein, proto-oncogene, protooncogene, strain]
  # Modifiers that make another thing of a name: "mutant Notch" is not "Notch".
  contrasts: [
    acetylated, antisense, chimeric, cleaved, dead, defective, deleted, dominant-negative, exogenous,
    heterozygous, homozygous, inactive, methylated, mutant, mutated, "null", other, oxidized,
    phosphorylated, soluble, tagged, transgenic, truncated, unmethylated, unphosphorylated, variant]
  # Nouns before a name that say whose it is: "mouse p53".
  species: [
    arabidopsis, chick, chicken, drosophila, fly, human, mouse, rabbit, rat, wild-type, wildtype,
    wt, xenopus, yeast, zebrafish]
  # Words that complete a name: "TNF alpha", "collagen III".
  name_endings: [alpha, beta, gamma, delta, epsilon, zeta, kappa]
  # What may be joined to a name by a hyphen, beside participles: "anti-p53", "p53-dependent".
  name_prefixes: [anti, non, phospho]
  name_adjectives: [
    bound, deficient, dependent, driven, free, independent, inducible, like, negative, "null",
    positive, reactive, resistant, responsive, rich, sensitive, specific]
  # Nouns that often stand bare and name nothing: "in contrast", "over time".
  plain_nouns: [addition, contrast, example, fact, order, part, time]
