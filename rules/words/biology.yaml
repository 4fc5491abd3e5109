# Semantic types of biomedical text.
#
# terms: the types of given terms.  nouns: head lemmas.  suffixes: endings of other heads.
# fits: types that may describe the same thing.  owns: "its promoter".  does: "it phosphorylates".
version: 1

types:
  protein:
    animacy: inanimate
    fits: [gene]
    terms: [enzyme, familyname, gene, gene_or_gene_product, geneprotein, ggp, prge, protein]
    nouns: [
      activator, adapter, adaptor, antibody, antigen, channel, chaperone, chemokine, coactivator,
      cofactor, complex, coreceptor, corepressor, cytokine, dimer, effector, enzyme, factor,
      glycoprotein, heterodimer, homodimer, homolog, homologue, immunoglobulin, interferon,
      interleukin, isoform, isozyme, kinase, lymphokine, monomer, oncoprotein, ortholog, orthologue,
      paralog, peptide, phosphoprotein, polypeptide, product, protease, protein, receptor,
      regulator, repressor, subunit, suppressor, transactivator, transducer, transporter]
    suffixes: [ase]
    owns: [
      activation, activity, affinity, association, binding, cleavage, degradation, dimerization,
      dissociation, domain, expression, function, homolog, homologue, induction, inhibitor,
      interaction, isoform, ligand, localization, mrna, mutant, overexpression, partner,
      phosphorylation, receptor, regulation, release, secretion, stability, substrate, subunit,
      synthesis, target, terminus, translocation, ubiquitination]
    does: [
      acetylate, activate, associate, bind, catalyse, catalyze, cleave, dephosphorylate, dimerize,
      express, heterodimerize, interact, localize, phosphorylate, recruit, regulate, repress,
      transactivate, translocate, ubiquitinate]
  gene:
    animacy: inanimate
    terms: [dna, rna]
    nouns: [
      allele, cdna, gene, locus, mrna, oncogene, proto-oncogene, protooncogene, transcript,
      transgene]
    owns: [
      allele, deletion, enhancer, exon, expression, induction, intron, locus, mrna, mutation,
      product, promoter, regulation, transcript, transcription]
    does: [encode, express, map, transcribe]
  region:
    animacy: inanimate
    nouns: [
      box, dna, domain, element, enhancer, exon, fragment, intron, ltr, motif, promoter, region,
      repeat, residue, rna, segment, sequence, site, terminus, utr]
  cell:
    terms: [cell, cell_line, cell_type, cellline, celltype, cl]
    nouns: [
      cell, clone, fibroblast, hek293, hela, hl-60, huvec, jurkat, k562, line, macrophage, neuron,
      pbmc, platelet, progenitor, thp-1, u937]
    suffixes: [blast, cyte, phil]
    owns: [
      apoptosis, cytoplasm, differentiation, maturation, nucleus, proliferation, surface, survival]
    does: [differentiate, divide, migrate, produce, proliferate, secrete]
  # Words that leave open whether it is a protein or a small molecule: "leptin", "the inhibitor"
  molecule:
    animacy: inanimate
    fits: [chemical, gene, protein]
    nouns: [
      agent, agonist, analog, analogue, antagonist, compound, hormone, inducer, inhibitor, ligand,
      mediator, molecule, substance, toxin]
    suffixes: [in, mab, ogen]
  chemical:
    animacy: inanimate
    terms: [chebi, chemical, compound, drug, simple_chemical]
    nouns: [
      acid, adp, amp, antibiotic, antioxidant, aspirin, atp, calcium, camp, chemical, cholesterol,
      derivative, dmso, drug, edta, ethanol, glucocorticoid, glucose, gtp, heparin, ion, iron,
      lipid, lps, medication, medicine, metabolite, nadph, oxide, oxygen, peroxide, pma, reagent,
      sodium, steroid, vitamin, zinc]
    suffixes: [
      amide, amine, avir, azepam, azole, caine, cillin, cycline, diol, farin, formin, ifen, limus,
      mycin, nib, olol, oside, ovir, oxacin, oxetine, platin, pril, profen, rubicin, sartan, sone,
      sporin, sporine, statin, taxel, terone, trexate]
    owns: [absorption, clearance, dose, efficacy, half-life, metabolite, toxicity]
    does: [dissolve]
  disease:
    animacy: inanimate
    terms: [cancer, disease, diseaseclass, disorder, specificdisease]
    nouns: [
      aids, asthma, cancer, condition, covid-19, deficiency, diabetes, disease, disorder, illness,
      infection, influenza, malaria, malignancy, sepsis, syndrome, tuberculosis, tumor, tumour]
    suffixes: [aemia, emia, erosis, itis, oma, pathy]
    owns: [
      aetiology, diagnosis, etiology, incidence, onset, pathogenesis, prevalence, prognosis,
      symptom]
  organism:
    terms: [organism, species, taxon]
    nouns: [
      animal, bacterium, coli, drosophila, ebv, embryo, fly, hiv, hiv-1, hiv-2, htlv-1, htlv-i,
      mammal, mouse, organism, parasite, pathogen, plant, rat, species, strain, virus, worm, yeast,
      zebrafish]
    suffixes: [virus]
    owns: [genome, host, littermate, offspring, replication]
  process:
    animacy: inanimate
    nouns: [
      ability, activity, analysis, assay, binding, change, control, data, datum, decrease, effect,
      elisa, emsa, event, evidence, experiment, finding, growth, increase, level, loss, mechanism,
      pathway, pcr, process, response, result, role, signaling, signalling, study, transport]
    suffixes: [ance, ence, esis, ity, ment, osis, sion, tion]

words:
  # A noun of these types tells the type of the name after it: "the kinase Src", not "mouse Src".
  classifying_types: [protein, gene, molecule, chemical, person]
  # What a name of unknown type may be: "We cloned TP53. The gene ..."
  types_of_symbols: [protein, gene, molecule, chemical]
  # "This kinase", "the drug" and "both constructs" may point back at something called otherwise.
  sortal_types: [protein, gene, molecule, region, cell, chemical, disease, organism]
  sortal_nouns: [construct, family, member, mutant, precursor, variant]
  # The heads of "this protein" and "these genes", which may refer to any name.
  protein_heads: [protein, gene]
  # A bare singular whose ending gives one of these types is a name: "leptin", "rapamycin".
  types_with_bare_names: [protein, molecule, chemical]
  # Words that end like a type but are none.
  suffix_exceptions: [
    basin, bargain, begin, brain, bulletin, cabin, captain, case, chain, chromatin, cousin, curtain,
    database, drain, fountain, gain, grain, hairpin, hydrogen, margin, mountain, muffin, nitrogen,
    origin, phase, anaphase, interphase, metaphase, prophase, phrase, plain, pumpkin, purchase,
    release, sequence, showcase, staircase, stain, suitcase, terrain, train, villain, violin,
    city, university, community, element, fragment, segment]
  # Lower-case words that are names: "NF-kappa B p65 alpha".
  letter_names: [alpha, beta, gamma, delta, epsilon, zeta, kappa, fos, jun, myc, myb, ras, rel, src, tat]
