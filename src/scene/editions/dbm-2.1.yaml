format: 1
extends: dbm-3.0
id: dbm-2.1
title: DBM 2.1
note: >-
  Modelled as DBM 3.0, except that no element may enter a gap narrower than a base. Nothing else has been compared with
  the 2.1 rulebook, and page numbers are those of 3.0.

rules:
  gap.straight:
    in_force: false
    page: ""
    summary: Not in this edition, which closes such gaps altogether.
    ruling: ""
  gap.entry:
    in_force: true
    summary: No element enters a gap narrower than a base.
    ruling: Inferred from one example that 2.1 forbade and 3.0 allows. A group forming column is exempt.
