#import "parts.typ": *
#show: paper

#let rows-table(each) = {
  heading(each.title)
  if each.note != "" { block(sticky: true, below: 4pt, small(each.note)) }
  for part in each.parts {
    set text(8pt)
    let count = part.headings.len()
    let lines = ()
    for row in part.rows {
      if row.phase != "" { lines.push((table.cell(colspan: count, text(7pt, accent, weight: "bold", row.phase)),)) }
      lines.push((sided(row.side, row.label), text(fill: muted, row.time), ..row.cells.map(estimate)))
    }
    // An unseen last column ties the first lines together, and the last, so that a few are never alone on a page.
    let free = calc.max(lines.len() - 16, 0)
    let first = calc.min(5, free)
    let tied(count) = table.cell(rowspan: count, breakable: false, [])
    let tie(index) = if index == free { tied(lines.len() - free) } else if index == 0 { tied(first) } else if (
      first <= index and index < free
    ) { [] } else { () }
    table(columns: (auto, auto, ..part.letters.map(letters => if count > 6 { letters * 1fr } else { 32mm }), 0pt),
      align: (x, _) => bottom + if x == 0 { left } else { right },
      table.header(..part.headings.map(words => text(7pt, weight: "bold", words.split(" ").map(box).join(" "))), []),
      ..lines.enumerate().map(((index, line)) => (line, tie(index))).flatten())
  }
}

// Short tables stand with the charts, and long ones at the end.
#let short = data.tables.filter(each => each.short)
#let long = data.tables.filter(each => not each.short)

#grid(columns: (1fr, auto), column-gutter: 12pt, align: (left + horizon, right + top),
  [#text(21pt, weight: "bold", typed(data.heading)) \ #v(1pt) #text(9pt, muted, data.subtitle)],
  badge(data.grade))
#v(2pt)

#if data.caution != "" {
  block(width: 100%, inset: 8pt, radius: 4pt, stroke: 0.8pt + rgb(data.colours.poor), data.caution)
}

#grid(columns: (1fr,) * data.card_columns, gutter: 5pt, ..data.figures.map(figure => grid.cell(
  fill: wash, inset: (x: 8pt, y: 7pt), stack(spacing: 6pt,
    text(8.5pt, weight: "bold", figure.label), amount(figure, 17pt, muted), text(7pt, muted, figure.meaning)))))
#if data.figures.len() > 0 { block(above: 6pt, small(data.figures_note)) }

#for sequence in data.sequences.slice(0, calc.min(data.sequences.len(), 1)) { strip(sequence) }

#if data.notes.len() + data.bookmarks.len() > 0 [
  = Coach's notes
  #paragraphs(data.notes)
  #grid(columns: (auto, 1fr), gutter: 7pt, ..data.bookmarks.map(mark => (text(fill: muted, mark.time), typed(mark.note))).flatten())
]

#if data.groups.len() > 0 [= More figures]
#for (phase, figures) in data.groups {
  if phase != "" { block(sticky: true, above: 9pt, below: 2pt, text(8pt, accent, weight: "bold", phase)) }
  block(above: 5pt, breakable: figures.len() > 6, grid(columns: (1fr,) * 3, column-gutter: 12pt, inset: (y: 4pt), ..figures.map(figure => grid.cell(
    stroke: (bottom: 0.3pt + rule), breakable: false, grid(columns: (1fr, auto), inset: 0pt, column-gutter: 3pt, row-gutter: 3pt,
      text(8pt, figure.label), text(8.5pt)[*#figure.value*#figure.unit #small(figure.band)],
      ..if figure.meaning != "" { (grid.cell(colspan: 2, text(6.5pt, muted, figure.meaning)),) })))))
}

#if data.balance != "" [
  = Left and right
  #data.balance
]

#if data.drawn.frames.len() > 0 or data.drawn.note != "" [
  = Coach's drawings
  #for pair in data.drawn.frames.chunks(2) {
    block(breakable: false, above: 5pt, grid(columns: (1fr, 1fr), column-gutter: 4pt, ..pair.map(picture)))
  }
  #small(data.drawn.note)
]

= Through the run
#charts(data.charts)
#chart(data.overview, height: 27mm)
#block(above: 5pt, small[#data.phases A shade or a bar is the margin of error.])

#for each in short { block(breakable: false, above: 15pt, rows-table(each)) }

// Floating, so that it stays whole and leaves no gap.
#for sequence in data.sequences.slice(calc.min(data.sequences.len(), 1)) { place(auto, float: true, strip(sequence)) }

#if data.cycles.len() > 0 [
  = Over the cycle
  #block(sticky: true, small[The line is the mean, and the shade is one standard deviation between cycles. Their number is in brackets.])
  #charts(data.cycles)
]

#if data.differences.len() > 0 [
  = Left against right
  #judged(([Measure], sided("l")[Left], sided("r")[Right], [Left − right]), data.differences)
]

#if data.left_out.len() > 0 [
  = Left out
  #bullets(data.left_out.map(((what, why)) => [*#what.* #why]))
]

= How far to trust this
#quality(data)
#block(sticky: true, breakable: false, table(columns: (2fr, 1fr, 1fr, 1fr, 1fr, 1.3fr), align: (left, left, right, right, right, right),
  table.header(..("Camera", "Held", "Frames a second", "Started at (s)", "Sure of the sync", "Skeleton off by (mm)").map(words => text(7.5pt, weight: "bold", words))),
  ..data.views.flatten()))
#block(breakable: false, small(data.method))

#for each in long { rows-table(each) }
