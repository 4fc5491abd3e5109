# Written by 'incremental-coref train'.
# Fitted on BioNLP 2011 CO: for non-profit research only.
# relative: document-flat, on heuristic anaphors and heuristic candidates
# personal: entity-linear, on profile anaphors and profile candidates
# definite: reconcile, on heuristic anaphors and heuristic candidates
version: 1
description: The best method for each anaphor type, learned ones too (non-profit research only)
extends: [bionlp, words/hybrid]
salience: hybrid
confidence: hybrid
searches:
  document_flat_relative:
    anaphors: [relative]
    exclusive: true
    members: recent
    limit: 20
    binding: false
    restrict_waiting_list: false
    select: learned
    transparent: true
    window: 5
    filters: [when listed_anaphor, precedes, is full_phrase]
    minimum: 0
    model: hybrid/relative.json
  entity_linear_personal:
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
  reconcile_definite:
    anaphors: [definite, demonstrative_np]
    exclusive: true
    members: recent
    limit: 40
    binding: false
    restrict_waiting_list: false
    select: learned
    window: 5
    filters: [when listed_anaphor, precedes, is full_phrase]
    minimum: 0
    model: hybrid/definite.json
words:
  listed_phrases: [both factors, both proteins, the ap-1 element, the factors, the gas elements, the hs
      i element, the human c gamma 3 gene, the lymphocyte-specific protein tyrosine kinase, the map kinases,
    the nf-kappa b transcription factor, the protein, the two genes, the wild-type protein, these complexes,
    these genes, these proteins, these trans-activating factors, this element, this enzyme, this factor,
    this full length promoter construct, this nuclear factor, this peptide, this protein, this transcription
      factor]
