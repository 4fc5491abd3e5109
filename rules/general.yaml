# General English, under the conventions of OntoNotes.
version: 1
description: General English under the OntoNotes conventions
extends:
  - words/english
  - words/people
  - words/everyday
  - parts/discourse
  - parts/people
  - parts/everyday

salience: general
confidence: general
