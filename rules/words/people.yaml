# Words for people, organisations and places.
version: 1

types:
  person:
    animacy: animate
    terms: [person, per]
    nouns: [
      adult, author, baby, child, clinician, colleague, doctor, donor, friend, individual, infant,
      investigator, nurse, parent, participant, patient, people, person, physician, proband,
      recipient, researcher, scientist, student, surgeon, teacher, volunteer, worker]

words:
  masculine_nouns: [boy, brother, father, husband, king, man, son, uncle]
  feminine_nouns: [aunt, daughter, girl, mother, queen, sister, wife, woman]
