# What a markable is, and what holds for every search.
version: 1

mentions:
  finders: [partitives, coordinations, inner_terms, descriptions, portions]
  ignore:
    personal: [pleonastic]
    relative: [complementiser, interrogative]
    demonstrative: [determiner]
  span:
    labels: [nmod, acl]
    stops: [comma, bracket]

discourse:
  prototypes: true
  recent_members: 8
  restrict_waiting_list: false
  binding: [co_arguments, containment]
