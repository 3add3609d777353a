#import "parts.typ": *
#show: paper

#grid(columns: (1fr, auto), column-gutter: 12pt, align: (left + horizon, right + top),
  [#text(21pt, weight: "bold", typed(data.heading)) \ #v(1pt) #text(10pt, muted, data.subtitle)],
  badge(data.grade))
#v(2pt)

#if data.caution != "" {
  block(width: 100%, inset: 8pt, radius: 4pt, stroke: 0.8pt + rgb(data.colours.poor), data.caution)
}

#grid(columns: (1fr,) * data.card_columns, gutter: 5pt, ..data.figures.map(figure => block(
  width: 100%, height: 56pt, fill: wash, radius: 4pt, inset: (x: 8pt, y: 7pt), stack(spacing: 6pt,
    text(8.5pt, weight: "bold", figure.label),
    [#text(17pt, weight: "bold", figure.value)#text(if figure.unit == "°" { 17pt } else { 9pt }, figure.unit) #h(2pt) #text(8pt, muted, figure.band)],
    text(7pt, muted, figure.meaning)))))
#if data.figures.len() > 0 { block(above: 6pt, small(data.figures_note)) }

#for sequence in data.sequences { strip(sequence) }

#if data.balance != "" [
  = Left and right
  #data.balance
]

#if data.notes.len() + data.bookmarks.len() > 0 [
  = Coach's notes
  #paragraphs(data.notes)
  #grid(columns: (auto, 1fr), gutter: 7pt, ..data.bookmarks.map(mark => (text(fill: muted, mark.time), typed(mark.note))).flatten())
]

#pagebreak(weak: true)
#if data.cycles.len() > 0 [
  = Over the cycle
  #charts(data.cycles)
  #small[The line is the mean, and the shade is one standard deviation between cycles.]
]

#if data.overview != none [
  = Through the take
  #chart(data.overview, height: 32mm)
  #small[The shade is the 90% band.]
]

#if data.differences.len() > 0 [
  = Left against right
  #show table: block.with(breakable: false)
  #table(columns: (2fr, 1fr, 1fr, 1fr, auto), align: (left, right, right, right, left),
    table.header([*Measure*], sided("l")[*Left*], sided("r")[*Right*], [*Left − right*], []),
    ..data.differences.map(row => (row.label, ..row.cells.map(estimate), pad(left: 8pt,
      if row.clear { text(8pt, accent, weight: "bold", row.remark) } else { small(row.remark) }))).flatten())
]

#for each in data.tables {
  heading(each.title)
  for part in each.parts {
    set text(8pt)
    table(columns: (auto, auto, ..(1fr,) * (part.headings.len() - 2)), align: (x, _) => bottom + if x == 0 { left } else { right },
      table.header(..part.headings.map(words => text(7pt, weight: "bold", words))),
      ..part.rows.map(row => (sided(row.side, row.label), text(fill: muted, row.time), ..row.cells.map(estimate))).flatten())
  }
  small(each.note)
}

= How far to trust this
#quality(data)

#if data.left_out.len() > 0 [
  = Left out
  #bullets(data.left_out.map(((what, why)) => [*#what.* #why]))
]

#table(columns: (2fr, 1fr, 1fr, 1fr, 1fr, 1fr), align: (left, left, right, right, right, right),
  table.header(..("View", "Camera", "Frames a second", "Started at (s)", "Sync confidence", "Fit (mm)").map(words => text(7.5pt, weight: "bold", words))),
  ..data.views.flatten())

= Method
#block(breakable: false, text(8pt, muted, data.method))
