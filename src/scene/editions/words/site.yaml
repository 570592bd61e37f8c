# The site. A template has each of these that has no placeholder: site.skip is {{words.skip}}.
site.title: DBM in diagrams
site.skip: Skip to the text
site.menu: Site
site.contents: Contents
site.rules: Rules
site.booklet: Booklet
site.pages: Pages
site.onward: Previous and next page
site.previous: Previous
site.next: Next
site.colophon: >-
  Each figure is drawn to scale, and each verdict worked out, by sponno. To lay real bases on a figure, print a
  true-size handout at 100%.

site.handout: Handout (PDF)
site.handout-true: "Handout at true size (PDF, {sheets})"
site.handout-mixed: "Handout, some figures reduced (PDF, {sheets})"
site.handout-fit: "Handout reduced to fit (PDF, {sheets})"
site.handout-plain: "Handout (PDF, {sheets})"
site.sheets.one: 1 sheet
site.sheets.many: "{count} sheets"

site.for-umpires: For umpires
site.rule-index: Index of rules
site.rule-index-note: Each rule and ruling, with the figures that show it.
site.booklet-link: The booklet (PDF)
site.booklet-note: The handouts and the summary in one file, with contents.
site.summary-link: The summary (PDF)
site.summary-note: The measures, rules and rulings, to print.
site.figures: Figures
site.more-figures: More figures

site.rule-index-lead: "What each verdict rests on in {edition}, and the figures that show it."
site.not-in-force: "Not a rule of {edition}."
site.broken-in: Broken in
site.applied-in: Applied in
site.applied-in-many: "Applied in {count} figures"
site.every-figure: Every figure

site.alert.note: Note
site.alert.tip: Tip
site.alert.important: Important
site.alert.warning: Warning
site.alert.caution: Caution
site.footnotes: Footnotes
site.back-to-text: Back to the text

site.try-it: Try it
site.enlarge: Enlarge the picture
site.close: Close
site.the-steps: The steps
site.player.controls: Step through the move
site.player.play: Play
site.player.pause: Pause
site.player.back: Back
site.player.step: Step
site.player.reset: Reset
site.player.before: Before the move
site.player.progress: "Step {number} of {total}. {words}"
site.player.steps.one: 1 step
site.player.steps.many: "{count} steps"
site.player.who: "{who}: {step}"
site.player.wrong: "{step}. This step is wrong, by the rule “{rule}”."
site.player.new-bound: "Next bound. {step}"
site.player.follows: follows
site.player.pushing: "{step}, pushing back {others}"
site.player.conforms: turns to line up
site.player.destroyed: is destroyed
