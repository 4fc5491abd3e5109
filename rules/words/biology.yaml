# Semantic types of biomedical text.
#
# terms: the types of given terms.  nouns: head lemmas.  suffixes: endings of other heads.
# fits: types that may describe the same thing.  owns: "its promoter".  does: "it phosphorylates".
version: 1

types:
  protein:
    animacy: inanimate
    fits: [gene, chemical]
    terms: [protein, gene, gene_or_gene_product, ggp, geneprotein, familyname, enzyme, prge]
    nouns: [
      activator, adapter, adaptor, antibody, antigen, channel, chaperone, chemokine, coactivator,
      cofactor, complex, coreceptor, corepressor, cytokine, dimer, effector, enzyme, factor,
      glycoprotein, heterodimer, homodimer, homolog, homologue, hormone, immunoglobulin, interferon,
      interleukin, isoform, isozyme, kinase, ligand, lymphokine, molecule, monomer, oncoprotein,
      ortholog, orthologue, paralog, peptide, phosphoprotein, polypeptide, product, protease,
      protein, receptor, regulator, repressor, subunit, suppressor, transactivator, transducer,
      transporter]
    suffixes: [ase, ogen, in]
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
    nouns: [allele, cdna, gene, locus, mrna, oncogene, proto-oncogene, protooncogene, transcript, transgene]
    owns: [
      allele, deletion, enhancer, exon, expression, induction, intron, locus, mrna, mutation, product,
      promoter, regulation, transcript, transcription]
    does: [encode, express, map, transcribe]
  region:
    animacy: inanimate
    nouns: [
      box, domain, element, enhancer, exon, fragment, intron, motif, promoter, region, repeat,
      residue, segment, sequence, site, terminus]
  cell:
    terms: [cell, cellline, cell_line, cell_type, celltype, cl]
    nouns: [cell, clone, fibroblast, line, macrophage, neuron, platelet, progenitor]
    suffixes: [cyte, blast, phil]
    owns: [apoptosis, cytoplasm, differentiation, maturation, nucleus, proliferation, surface, survival]
    does: [differentiate, divide, migrate, produce, proliferate, secrete]
  chemical:
    animacy: inanimate
    terms: [chemical, chebi, drug, simple_chemical, compound]
    nouns: [
      acid, agent, agonist, analog, analogue, antagonist, antibiotic, antioxidant, aspirin, chemical,
      compound, derivative, drug, glucocorticoid, heparin, inducer, inhibitor, ion, lipid, medication,
      medicine, metabolite, reagent, steroid, substance, toxin, vitamin]
    suffixes: [
      mycin, cillin, formin, statin, platin, rubicin, sporin, sporine, oxacin, farin, mab, nib, azole,
      olol, pril, sartan, avir, ovir, sone, terone, diol, profen, cycline, azepam, caine, amine,
      amide, oside, taxel, limus, trexate, oxetine, ifen]
    owns: [absorption, clearance, dose, efficacy, half-life, metabolite, toxicity]
    does: [dissolve]
  disease:
    animacy: inanimate
    terms: [disease, cancer, disorder, specificdisease, diseaseclass]
    nouns: [
      asthma, cancer, condition, deficiency, diabetes, disease, disorder, illness, infection,
      malignancy, sepsis, syndrome, tuberculosis, tumor, tumour]
    suffixes: [itis, emia, aemia, oma, pathy, erosis]
    owns: [aetiology, diagnosis, etiology, incidence, onset, pathogenesis, prevalence, prognosis, symptom]
  organism:
    terms: [species, organism, taxon]
    nouns: [
      animal, bacterium, embryo, fly, mammal, mouse, organism, parasite, pathogen, plant, rat,
      species, strain, virus, worm, yeast]
    suffixes: [virus]
    owns: [genome, host, littermate, offspring, replication]
  process:
    animacy: inanimate
    nouns: [
      ability, activity, analysis, assay, binding, change, data, datum, decrease, effect, event,
      evidence, experiment, finding, increase, level, loss, mechanism, pathway, process, response,
      result, role, study]
    suffixes: [tion, sion, ment, ity, ence, ance, esis, osis]

words:
  # "This kinase", "the drug" and "both constructs" may point back at something called otherwise.
  sortal_types: [protein, gene, region, cell, chemical, disease, organism]
  sortal_nouns: [construct, family, mediator, member, mutant, precursor, variant]
  # The heads of "this protein" and "these genes", which may refer to any name.
  protein_heads: [protein, gene]
  # A bare singular whose ending gives one of these types is a name: "leptin", "rapamycin".
  types_with_bare_names: [protein, chemical]
  # Words that end like a type but are none.
  suffix_exceptions: [
    basin, bargain, begin, brain, bulletin, cabin, captain, case, chain, chromatin, cousin, curtain,
    database, drain, fountain, gain, grain, hairpin, hydrogen, margin, mountain, muffin, nitrogen,
    origin, phase, anaphase, interphase, metaphase, prophase, phrase, plain, pumpkin, purchase,
    release, sequence, showcase, staircase, stain, suitcase, terrain, train, villain, violin,
    city, university, community, element, fragment, segment]
  # Lower-case words that are names: "NF-kappa B p65 alpha".
  letter_names: [alpha, beta, gamma, delta, epsilon, zeta, kappa, fos, jun, myc, myb, ras, rel, src, tat]
