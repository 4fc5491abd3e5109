# What a markable is, and what holds for every search.
version: 1

mentions:
  finders: [coordinations, inner_terms, descriptions]
  ignore:
    personal: [pleonastic]
    relative: [complementiser, interrogative]
    demonstrative: [determiner]
  span:
    labels: [nmod]
    stops: [comma, bracket]

discourse:
  prototypes: true
  recent_members: 8
  restrict_waiting_list: false
  binding: [co_arguments, containment]
