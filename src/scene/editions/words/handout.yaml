# Handouts, the booklet and the summary sheet.
handout.ruler: This ruler measures 100 mm if the sheet is printed at actual size.
handout.sheet: "Sheet {number} of {total}"
handout.continued: (continued)
handout.reduced: "1:{ratio}, not true size"
handout.picture: "[picture: {description}]"
handout.see: "(see “{title}”)"
handout.on-site: "({address} on the site)"

handout.booklet.contents: Contents
handout.booklet.page: Page
handout.booklet.note: >-
  A figure is at true size unless it says otherwise, so real bases can be put on the paper. Check the ruler at the foot
  of the sheet first.
handout.booklet.summary: Summary of the rules

# The index of rules has these too.
handout.sources: >-
  A page number refers to the rulebook. A ruling is a reading of it where it is silent. What is recalled has not been
  checked against any published text.
handout.ruling: "Ruling:"

handout.summary.title: "{edition}: rules and rulings"
handout.summary.measures: Measures
handout.summary.scale: "{scale} scale."
handout.summary.base: "Bases are {width} wide; {paces} is {metric}."
handout.summary.base-imperial: "Bases are {width} wide; {paces} is {metric} ({imperial} imperial)."
handout.summary.troops: Troops
handout.summary.type: Type
handout.summary.depth: "Depth, {scale}"
handout.summary.move: Move
handout.summary.rough: Rough
handout.summary.difficult: Difficult
handout.summary.road: Road
handout.summary.units: Depths are in mm; a move is in good going.
handout.summary.grade-adds: "Grade {grade} adds {paces}."
handout.summary.grade-takes: "Grade {grade} takes off {paces}."
handout.summary.unchecked: "* Not checked against the rulebook."
