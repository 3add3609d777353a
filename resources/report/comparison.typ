#import "parts.typ": *
#show: paper

#text(21pt, weight: "bold")[Two runs compared]

#grid(columns: (1fr, 1fr), gutter: 5pt, ..data.takes.map(take => grid.cell(fill: wash, inset: 8pt)[
  #small(take.role) \
  #text(12pt, weight: "bold", typed(take.heading)) \
  #text(8pt, muted, take.subtitle) \
  #v(1pt) #badge(take.grade)
  #if take.caution != "" { block(text(8pt, rgb(data.colours.poor), take.caution)) }
]))

= Key figures
#if data.rows.len() > 0 {
  judged(("Measure", "This run", "Other run", "This − other"), data.rows)
  block(above: 6pt, small(data.rows_note))
} else [Neither run has a figure to compare.]

#if data.gates.len() > 0 or data.gates_note != "" [
  = Gate by gate
  #if data.gates_note != "" { block(data.gates_note) }
  #if data.gaps != none {
    chart(data.gaps, height: 28mm)
    judged(("Gates", "This run (s)", "Other run (s)", "This − other", "Since gate 1"), data.gates)
  }
]

// Floating, so that the two stay together and leave no gap.
#place(auto, float: true, for sequence in data.sequences { strip(sequence, large: false) })

#for take in data.takes.filter(take => take.notes.len() > 0) [
  = Coach's notes: #lower(take.role)
  #paragraphs(take.notes)
]

#if data.charts.len() > 0 [
  = Through the run
  #charts(data.charts)
]

#if data.cycles.len() > 0 [
  = Over the cycle
  #charts(data.cycles)
]

// In one piece, so that the small print never has a page to itself.
#block(breakable: data.takes.map(take => take.remarks.len()).sum() > 20)[
  #for take in data.takes [
    = How far to trust: #lower(take.role)
    #quality(take)
  ]
  #small(data.method)
]
