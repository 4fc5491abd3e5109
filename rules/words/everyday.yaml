# Semantic types of everyday text, and the words that the profile 'general' goes by. Model-labelled.
version: 1

pronouns:
  em: [personal, plural]
  "'em": [personal, plural]
  "'s": [speaker, plural, first, animate]  # "let's"
  "’s": [speaker, plural, first, animate]
  ya: [speaker, second, animate]

types:
  person:
    nouns:
      add: [
        agent, ancestor, assistant, buyer, candidate, chief, companion, consumer, driver, editor,
        follower, guard, heir, hero, human, leader, learner, listener, member, native, neighbor,
        partner, player, predecessor, producer, protester, reader, refugee, reporter,
        representative, resident, rival, settler, speaker, successor, supporter, survivor, user,
        viewer, writer]
  organisation:
    fits: [place]
    terms: [org, organisation, organization]
    nouns: [
      academy, administration, agency, airline, alliance, army, assembly, association, band, bank,
      board, church, club, coalition, college, commission, committee, community, company, congress,
      corporation, council, couple, court, crew, crowd, department, family, federation, firm,
      foundation, government, group, inc, institute, institution, jury, league, ltd, ministry, navy,
      organisation, organization, parliament, party, police, public, school, senate, society, staff,
      team, union, university]
  place:
    animacy: inanimate
    terms: [gpe, loc, location, fac]
    nouns: [
      airport, area, avenue, bay, beach, bridge, building, campus, capital, castle, cathedral, city,
      coast, colony, continent, country, county, desert, district, earth, empire, forest, garden,
      hall, home, hospital, hotel, house, island, kingdom, lake, land, mountain, museum, nation,
      neighborhood, ocean, park, place, planet, province, region, republic, river, road, room, sea,
      site, square, state, station, street, territory, town, valley, village, world]
  time:
    animacy: inanimate
    terms: [date, time]
    nouns: [
      afternoon, april, august, century, day, decade, december, evening, february, friday, hour,
      january, july, june, march, may, minute, moment, monday, month, morning, night, november,
      october, period, saturday, season, second, september, summer, sunday, thursday, time, today,
      tomorrow, tonight, tuesday, wednesday, week, weekend, winter, year, yesterday]
  abstraction:
    animacy: inanimate
    suffixes: [tion, sion, ment, ity, ence, ance, ness, ism, ship, ogy]

words:
  doubtful_names: []
  # The last word of a country's name, and of a state's or city's.
  country_names: [
    afghanistan, albania, algeria, america, angola, arabia, argentina, armenia, australia, austria,
    bangladesh, belarus, belgium, bolivia, bosnia, brazil, britain, bulgaria, cambodia, canada,
    chile, china, colombia, congo, croatia, cuba, cyprus, denmark, ecuador, egypt, england, estonia,
    ethiopia, fiji, finland, france, germany, ghana, greece, guatemala, haiti, honduras, hungary,
    iceland, india, indonesia, iran, iraq, ireland, israel, italy, jamaica, japan, kazakhstan,
    kenya, korea, kuwait, lanka, laos, latvia, lebanon, libya, lithuania, malaysia, mali, malta,
    mexico, mongolia, morocco, myanmar, nepal, netherlands, nicaragua, nigeria, norway, pakistan,
    palestine, panama, paraguay, peru, philippines, poland, portugal, prussia, qatar, romania,
    russia, rwanda, scotland, senegal, serbia, singapore, slovakia, slovenia, somalia, spain,
    states, sudan, sweden, switzerland, syria, taiwan, tanzania, thailand, tunisia, turkey, u.k.,
    u.s., uganda, uk, ukraine, uruguay, us, usa, venezuela, vietnam, wales, yemen, zambia, zealand,
    zimbabwe]
  region_names: [
    africa, alabama, alaska, antarctica, arizona, arkansas, asia, california, carolina, colorado,
    connecticut, dakota, delaware, europe, florida, georgia, hampshire, hawaii, idaho, illinois,
    indiana, iowa, jersey, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan,
    minnesota, mississippi, missouri, montana, nebraska, nevada, ohio, oklahoma, ontario, oregon,
    pennsylvania, quebec, queensland, tennessee, texas, utah, vermont, wisconsin, wyoming]
  city_names: [
    amsterdam, angeles, athens, atlanta, baghdad, baltimore, bangkok, barcelona, beijing, berlin,
    boston, brooklyn, brussels, budapest, cairo, cambridge, chicago, copenhagen, dallas, delhi,
    denver, detroit, dublin, edinburgh, geneva, glasgow, helsinki, hollywood, istanbul, jerusalem,
    kong, lisbon, liverpool, london, madrid, manchester, manhattan, melbourne, miami, milan,
    montreal, moscow, mumbai, munich, nairobi, naples, orleans, oslo, oxford, paris, philadelphia,
    pittsburgh, prague, rome, seattle, seoul, shanghai, stockholm, sydney, tokyo, toronto,
    vancouver, vegas, venice, vienna, warsaw, york, zurich]
  # Heads that seldom refer to the same thing twice.
  light_nouns: [
    addition, back, beginning, bit, bottom, case, course, end, example, fact, front, half, hand,
    instance, kind, lot, matter, middle, number, one, order, other, part, percent, point, reason,
    rest, sense, side, sort, stuff, thing, time, top, type, way]
  # Modifiers that pick out a new referent: "the next day".
  selecting_words: [best, different, first, following, last, more, most, next, only, other, previous, second]
  # What such a place may be called later: "Peru ... the country".
  country_nouns: [country, nation]
  region_nouns: [region, state]
  city_nouns: [city]
