#import "parts.typ": *
#show: paper

#text(21pt, weight: "bold")[Two takes compared]

#grid(columns: (1fr, 1fr), gutter: 5pt, ..data.takes.map(take => grid.cell(fill: wash, inset: 8pt)[
  #text(12pt, weight: "bold")[#take.letter: #typed(take.heading)] \
  #text(8pt, muted, take.subtitle) \
  #v(1pt) #badge(take.grade)
  #if take.caution != "" { block(text(8pt, rgb(data.colours.poor), take.caution)) }
]))

= Key figures
#if data.rows.len() > 0 {
  table(columns: (2fr, 1fr, 1fr, 1fr, auto), align: (left, right, right, right, left),
    table.header([*Measure*], [*A*], [*B*], [*B − A*], []),
    ..data.rows.map(row => (row.label, ..row.cells.map(estimate), pad(left: 8pt,
      if row.clear { text(8pt, accent, weight: "bold", row.remark) } else { small(row.remark) }))).flatten())
} else [Neither take has a figure to compare.]

#for sequence in data.sequences { strip(sequence) }

#for take in data.takes.filter(take => take.notes.len() > 0) [
  = Coach's notes on #take.letter
  #paragraphs(take.notes)
]

#if data.cycles.len() > 0 [
  #pagebreak(weak: true)
  = Over the cycle
  #charts(data.cycles)
]

#for take in data.takes [
  = How far to trust #take.letter
  #quality(take)
]

= Method
#block(breakable: false, text(8pt, muted, data.method))
