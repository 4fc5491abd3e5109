# The closed classes of English, and the words that mark a pleonastic "it".
version: 1

# A form's type, and what it says of number, person, gender and animacy.
pronouns:
  it: [personal, singular, neuter, inanimate]
  they: [personal, plural]
  them: [personal, plural]
  he: [personal, singular, masculine, animate]
  him: [personal, singular, masculine, animate]
  she: [personal, singular, feminine, animate]
  her: [personal, singular, feminine, animate]  # possessive where it modifies a noun
  its: [possessive, singular, neuter, inanimate]
  their: [possessive, plural]
  theirs: [possessive, plural]
  his: [possessive, singular, masculine, animate]
  hers: [possessive, singular, feminine, animate]
  itself: [reflexive, singular, neuter, inanimate]
  themselves: [reflexive, plural]
  himself: [reflexive, singular, masculine, animate]
  herself: [reflexive, singular, feminine, animate]
  which: [relative, inanimate]
  that: [relative]  # demonstrative where it points
  who: [relative, animate]
  whom: [relative, animate]
  whose: [relative]
  where: [relative, inanimate]
  whereby: [relative, inanimate]
  this: [demonstrative, singular, inanimate]
  these: [demonstrative, plural]
  those: [demonstrative, plural]
  both: [demonstrative, plural]
  i: [speaker, singular, first, animate]
  me: [speaker, singular, first, animate]
  my: [speaker, singular, first, animate]
  mine: [speaker, singular, first, animate]
  myself: [speaker, singular, first, animate]
  we: [speaker, plural, first, animate]
  us: [speaker, plural, first, animate]
  our: [speaker, plural, first, animate]
  ours: [speaker, plural, first, animate]
  ourselves: [speaker, plural, first, animate]
  you: [speaker, second, animate]
  your: [speaker, second, animate]
  yours: [speaker, second, animate]
  yourself: [speaker, singular, second, animate]
  yourselves: [speaker, plural, second, animate]

determiners:
  definite: [the]
  demonstrative: [this, that, these, those, both]
  indefinite: [a, an, another, other, such]
  quantified: [some, any, each, every, all, many, several, few, most, either, various]
  negated: ["no", neither]

words:
  # "a number of genes" may be "they"; "a member of the family" is of that family's sort
  group_nouns: [class, couple, family, group, majority, number, pair, panel, series, set, subset, variety]
  specimen_nouns: [form, kind, member, mutant, one, type, variant, version]
  # "cytokines, such as IL-2"
  exemplifiers: [such, including, like]
  # Modifiers that do not narrow a noun: "these two genes", "the same protein"
  neutral_modifiers: [two, three, four, five, six, same, latter, former, novel, new, specific, important]
  # "both of which", "some of whom"
  partitives: [all, both, each, either, few, many, most, neither, none, one, several, some, three, two]
  # "it is likely that", "it remains unclear whether", "makes it hard to"
  judgements: [
    advisable, apparent, appropriate, attractive, best, better, certain, challenging, clear, common,
    conceivable, convenient, critical, crucial, curious, customary, desirable, difficult, doubtful,
    easier, easy, evident, fair, feasible, good, great, hard, harder, helpful, imperative, important,
    importance, impossible, improbable, interest, interesting, intriguing, logical, natural,
    necessary, nice, notable, noteworthy, obvious, plausible, possible, practical, premature,
    probable, prudent, reasonable, remarkable, safe, striking, surprising, tempting, time, true,
    uncertain, unclear, unknown, unusual, useful, wise, worth, worthwhile]
  # "it was shown that", "it is likely that": pleonastic before "that", but not before "to"
  reporting_verbs: [
    accept, agree, anticipate, appear, appreciate, argue, assume, believe, claim, conclude, confirm,
    consider, decide, demonstrate, determine, discover, document, emphasize, establish, estimate,
    expect, find, follow, happen, hope, hypothesize, know, likely, note, observe, postulate, predict,
    presume, propose, recognize, recommend, report, reveal, say, see, seem, show, speculate,
    suggest, suppose, think, turn, understand, unlikely]
  raising_verbs: [appear, follow, happen, likely, seem, turn, unlikely]
  clause_openers: [that, whether, if, how, why, what, which, to, noting, mentioning]
  costing_verbs: [cost, take]  # "it took a week to finish"
  weather_words: [rain, snow, drizzle, hail, rainy, sunny, cloudy, windy]
  # "to ask which", "it is unclear who"
  asking_words: [ask, determine, identify, know, learn, question, see, unclear, unknown, wonder]
