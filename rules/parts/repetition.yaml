# Names and nouns that come again.
version: 1

searches:
  # "We purified human p53. p53 binds DNA."
  same_name:
    anaphors: [name]
    when: [not indefinite]
    index: head
    filters: [number, same_name]
    counted_on: craft
