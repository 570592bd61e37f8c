extends: dbm-3.0
language: fr-CA
colours: {own: "#036", enemy: c0141c, legal: green}
words:
  common.decimal-mark: ","
  common.list.and: "{first} et {last}"
  common.length.mm: "{number} millimètres"
  common.part-of: "{part} sur {whole}"
