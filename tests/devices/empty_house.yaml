time_zone: Europe/Rome
unit_system: metric
latitude: 43.72
longitude: 10.40
areas: {}
people: [Anna]
notify: []
entities: []
