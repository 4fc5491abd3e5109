# Written by 'incremental-coref train'.
# Fitted on BioNLP 2011 CO: for non-profit research only.
# relative: biomedical
# personal: entity-trees
# d&i: entity-trees
# definite: entity-linear
version: 1
description: The best method for each anaphor type, learned ones too (non-profit research only)
extends: [bionlp, words/hybrid]
salience: [hybrid, bionlp]
confidence: [hybrid, bionlp]
searches:
  entity_trees_personal:
    anaphors: [personal, possessive, reflexive]
    exclusive: true
    members: recent
    limit: 50
    binding: false
    restrict_waiting_list: false
    select: learned
    transparent: true
    window: 3
    filters: [person, number, gender]
    minimum: -0.85
    when: [not gendered]
    model: hybrid/personal.json
  entity_trees_demonstrative:
    anaphors: [demonstrative]
    exclusive: true
    members: recent
    limit: 40
    binding: false
    restrict_waiting_list: false
    select: learned
    transparent: true
    window: 2
    filters: [precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.85
    model: hybrid/demonstrative.json
  entity_linear_definite:
    anaphors: [definite, demonstrative_np]
    exclusive: true
    members: recent
    limit: 60
    binding: false
    restrict_waiting_list: false
    select: learned
    when: [listed_head]
    window: 4
    widen: true
    filters: [number, compatible_type, person, precedes]
    features: [nearness, distance, role, form, conjunct]
    minimum: -0.85
    model: hybrid/definite.json
words:
  listed_heads: [antibody, cdna, cell, complex, compound, construct, cytokine, element, endotoxin, enzyme,
    factor, family, gene, heterodimer, inhibitor, kinase, mediator, member, molecule, peptide, polypeptide,
    precursor, promoter, protease, protein, receptor, region]
