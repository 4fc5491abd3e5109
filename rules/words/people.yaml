# Words for people. A word is listed here only if it seldom means a thing in biomedical text.
version: 1
extends: words/first_names

types:
  person:
    animacy: animate
    terms: [person, per]
    nouns: [
      actor, adolescent, adult, ambassador, architect, artist, athlete, attorney, author, baby,
      biologist, bishop, boss, captain, caregiver, chancellor, chef, chemist, child, citizen,
      classmate, client, clinician, coach, colleague, colonel, commander, composer, consultant,
      cousin, critic, customer, dancer, defendant, dentist, deputy, designer, detective, diplomat,
      director, doctor, donor, economist, employee, employer, engineer, expert, farmer, fellow,
      folk, founder, friend, governor, grandchild, grandparent, guest, historian, immigrant,
      individual, infant, inventor, investigator, journalist, judge, kid, lawyer, lecturer,
      lieutenant, lover, manager, mathematician, mayor, mentor, midwife, minister, musician,
      neighbour, neurologist, novelist, nurse, officer, official, oncologist, owner, painter,
      parent, participant, passenger, pathologist, patient, people, person, pharmacist, philosopher,
      photographer, physician, physicist, pilot, plaintiff, poet, politician, premier, president,
      priest, prisoner, proband, professor, prosecutor, psychiatrist, psychologist, pupil,
      radiologist, recipient, researcher, respondent, sailor, scholar, scientist, secretary,
      senator, sergeant, servant, sibling, singer, smoker, soldier, spokesperson, spouse, student,
      surgeon, teacher, technician, teenager, therapist, toddler, tourist, traveler, traveller,
      victim, visitor, volunteer, voter, warrior, witness, worker]

words:
  masculine_nouns: [
    boy, boyfriend, brother, brother-in-law, businessman, chairman, congressman, dad, daddy, duke,
    earl, emperor, ex-husband, father, father-in-law, fiance, gentleman, grandfather, grandpa,
    grandson, guy, half-brother, husband, king, lad, lord, man, monk, nephew, papa, policeman, pope,
    prince, son, son-in-law, spokesman, stepfather, stepson, sultan, uncle, widower]
  feminine_nouns: [
    actress, aunt, baroness, bride, businesswoman, chairwoman, congresswoman, countess, daughter,
    daughter-in-law, duchess, empress, ex-wife, fiancee, girl, girlfriend, goddess, granddaughter,
    grandma, grandmother, half-sister, heroine, lady, maid, mama, mistress, mom, mother,
    mother-in-law, mum, niece, nun, princess, queen, sister, sister-in-law, spokeswoman,
    stepdaughter, stepmother, waitress, widow, wife, woman]
  # Nouns that "he" and "she" may refer to, though they may also mean things.
  role_nouns: [
    agent, ancestor, assistant, candidate, carrier, case, cat, character, chief, companion, dog,
    driver, editor, female, figure, god, guard, head, heir, hero, horse, host, leader, male, member,
    neighbor, newborn, one, other, partner, player, predecessor, producer, reader, relative,
    reporter, representative, resident, rival, speaker, star, subject, successor, survivor, twin,
    user, writer]
  # Before a name: "Dr Smith". Any noun for a person may stand there too: "Professor Smith".
  masculine_titles: [baron, count, fr, mister, mr, sir]
  feminine_titles: [dame, madam, madame, miss, mlle, mme, mrs, ms]
  titles: [
    admiral, archbishop, capt, cardinal, col, commissioner, dr, gen, general, gov, hon, inspector,
    justice, lt, prof, rabbi, rep, rev, reverend, sen, sgt, sheriff]
  # These make no person of the name after them: "adult Drosophila".
  attributive_nouns: [
    adolescent, adult, baby, daughter, donor, fellow, founder, individual, infant, mother, parent,
    patient, pilot, recipient, sister]
  # Inside a name, "Ludwig van Beethoven", and after it, "John Smith Jr".
  name_particles: [al, bin, da, de, del, della, der, di, du, el, ibn, la, le, van, von]
  name_suffixes: [jr, md, phd, sr]
  # A name that is the subject of one of these is a person's: "Smith said".
  human_verbs: [
    admit, argue, ask, believe, complain, decide, graduate, insist, laugh, marry, remember, reply,
    retire, say, smile, speak, tell, thank, think, write]
  # So is one that does one of these to something: "Okafor purified the enzyme".
  research_verbs: [
    analyse, analyze, clone, conclude, describe, discover, examine, hypothesize, interview, invent,
    investigate, isolate, observe, prescribe, propose, publish, purify, study, visit]
  # What these are done to is a thing: "Notch was cloned".
  handling_verbs: [
    add, administer, bind, clone, delete, detect, discontinue, dissolve, express, infuse, inhibit,
    inject, isolate, measure, mutate, overexpress, prescribe, purify, sequence, synthesize, take,
    use]
  # The verbs that tell whose a quotation is.
  speech_verbs: [
    add, admit, announce, answer, argue, ask, claim, comment, conclude, continue, cry, declare,
    exclaim, explain, insist, mutter, note, observe, recall, remark, reply, respond, say, shout,
    state, tell, warn, whisper, write]
  # A name with one of these words is not a person's: "Victoria Station", "Alice Springs".
  thing_name_words: [
    academy, act, agency, airport, association, avenue, award, bank, bay, beach, bridge, building,
    castle, cathedral, center, centre, church, city, clinic, club, college, committee, company,
    corporation, council, county, court, cup, department, disease, district, festival, foundation,
    fund, gallery, group, hall, hospital, hotel, house, inc, institute, island, islands,
    laboratories, laboratory, lake, library, ltd, medal, memorial, mount, museum, park, party,
    prize, project, records, river, road, school, show, society, springs, square, stadium, station,
    street, syndrome, test, theater, theatre, trust, university, valley, war]
