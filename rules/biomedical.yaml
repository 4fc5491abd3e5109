# The default profile, for abstracts and full articles. Its settings are in the files that it
# extends: see them with 'rules show parts/anaphora', or all at once with '--merged'.
version: 1
description: Counts and rules for abstracts and full articles (the default)
extends:
  - words/english
  - words/people
  - words/biology
  - words/articles
  - parts/discourse
  - parts/people
  - parts/anaphora
  - parts/repetition

salience: biomedical
confidence: biomedical
