# Words of research articles, and the words that stand around a name.
version: 1

words:
  # "Figure 2", "Table S1"
  numbered_parts: [
    appendix, dataset, equation, fig, fig., figs, figs., figure, figures, movie, protocol, scheme,
    table, tables, video]
  # "Supplementary Table 1" is not "Table 1".
  supplements: [additional, supplemental, supplementary]
  # Nouns that only label the name beside them: "the p53 gene" is "p53".
  classifiers: [gene, protein, locus, molecule, oncogene, oncoprotein, proto-oncogene, protooncogene, strain]
  # Modifiers that make another thing of a name: "mutant Notch" is not "Notch".
  contrasts: [
    acetylated, antisense, chimeric, cleaved, dead, defective, deleted, dominant-negative, exogenous,
    heterozygous, homozygous, inactive, methylated, mutant, mutated, "null", other, oxidized,
    phosphorylated, soluble, tagged, transgenic, truncated, unmethylated, unphosphorylated, variant]
  # Modifiers that say whose a name is: "mouse p53" is "p53", but not "human p53".
  species: [
    arabidopsis, bovine, chick, chicken, drosophila, fly, human, mouse, murine, porcine, rabbit, rat,
    xenopus, yeast, zebrafish]
  # Modifiers that leave a name what it is: "purified p53" is "p53".
  neutral_modifiers: [
    cellular, circulating, endogenous, full-length, intact, mammalian, native, normal, plasma,
    purified, recombinant, serum, total, wild-type, wildtype, wt]
  # Words that complete a name: "TNF alpha", "collagen III".
  name_endings: [alpha, beta, gamma, delta, epsilon, zeta, kappa]
  # What may be joined to a name by a hyphen, beside participles: "anti-p53", "p53-dependent".
  name_prefixes: [anti, non, phospho]
  name_adjectives: [
    bound, deficient, dependent, driven, free, independent, inducible, like, negative, "null",
    positive, reactive, resistant, responsive, rich, sensitive, specific]
  # Nouns that often stand bare and name nothing: "in contrast", "over time".
  plain_nouns: [
    abstract, access, adulthood, advance, advice, age, air, amount, area, arrow, arrowhead,
    assembly, asterisk, average, background, bar, basis, behavior, behaviour, birth, bottom, brief,
    buffer, care, case, color, colour, common, comparison, concert, conflict, contact, contrast,
    control, course, damage, date, day, death, degree, delivery, depth, design, detail, duplicate,
    essence, example, extent, fact, favor, favour, form, frame, fusion, gender, general, genotype,
    gift, group, growth, half, hand, health, height, help, heterozygote, homozygote, hour, ice,
    inset, insight, interest, knockout, knowledge, lack, lane, left, length, life, light, list,
    manufacturer, mark, marker, mean, medium, method, mind, minute, model, month, mutant, need,
    night, none, note, number, onset, order, panel, parallel, part, particular, phenotype, place,
    point, practice, principle, progeny, progress, question, range, rate, recovery, regard, removal,
    reporter, request, rescue, research, respect, reverse, review, right, rise, risk, room, sample,
    scale, sex, shape, side, size, source, spite, stage, state, step, stress, subject, success,
    summary, support, survival, synopsis, target, term, test, text, theory, time, tissue, today,
    top, total, transport, triplicate, turn, type, uptake, use, value, vehicle, view, virtue,
    volume, water, week, weight, width, wild-type, work, year]
  # "The authors thank ..."
  writers: [authors]
  # Endings of nouns that name nothing: "staining", "thickness".
  abstract_endings: [ancy, ency, ical, ing, ness, ogy, phy, ship, try, ure, lism, nism]
  # The semantic types whose nouns are names when they stand bare: "asthma".
  types_with_mass_names: [chemical, disease]
  # Heads that stand for each other after a modifier: "mutant mice", "mutant animals".
  animal_nouns: [animal, mouse]
  # Those whose nouns make a name with a modifier: "retinoic acid", "the insulin receptor".
  types_with_compound_names: [chemical, disease, gene, protein]
