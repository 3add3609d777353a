// What the reports and the video's frame share. Every word that a user typed arrives as a string in data.json, and
// a string is never read as markup.
#let data = json("data.json")
#let ink = rgb(data.colours.text)
#let muted = rgb(data.colours.muted)
#let rule = rgb(data.colours.line)
#let wash = rgb(data.colours.raised)
#let accent = rgb(data.colours.accent)
#let fonts = ("Noto Sans", "Segoe UI", "Helvetica Neue", "Arial", "DejaVu Sans", "Liberation Sans")

#let small(body) = text(7.5pt, fill: muted, body)
#let typed(words) = text(dir: if words.rtl { rtl } else { ltr }, words.text)
#let paragraphs(lines) = for line in lines {
  block(width: 100%, spacing: 0.7em, align(if line.rtl { right } else { left }, typed(line)))
}
#let estimate(cell) = if cell.value == "" { text(fill: muted)[–] } else { [#cell.value~#text(0.8em, fill: muted, cell.band)] }
#let amount(card, size, faint) = [#text(size, weight: "bold", card.value)#text(if card.unit == "°" { size } else { 0.55 * size }, card.unit) #h(2pt) #text(0.5 * size, faint, card.band)]
// Cut off at its width, and never wrapped.
#let one-line(width, height, body) = box(width: width, height: height, clip: true, align(left + horizon, box(width: 2000pt, body)))
#let sided(side, body) = text(fill: rgb((l: data.colours.left, r: data.colours.right).at(side, default: data.colours.text)), body)
#let badge(grade) = box(fill: rgb(data.colours.at(grade)), radius: 8pt, inset: (x: 7pt, y: 4pt),
  text(8.5pt, white, weight: "bold", upper(grade.first()) + grade.slice(1) + " quality"))

#let paper(body) = {
  set document(title: data.title, author: "Kinefuse")
  set text(font: fonts, size: 9pt, fill: ink)
  set page("a4", margin: (x: 15mm, top: 14mm, bottom: 16mm), footer: context grid(
    columns: (1fr, auto), small(data.footer), small[#counter(page).display("1 / 1", both: true)]))
  show heading: it => block(above: 15pt, below: 7pt, sticky: true, text(11pt, accent, weight: "bold", it.body))
  set table(stroke: (_, y) => (bottom: if y == 0 { 0.7pt + muted } else { 0.3pt + rule }), inset: (x: 3pt, y: 3.6pt))
  body
}

// Points run from 0 to 1, rightwards and upwards.
#let plot(chart, width, height) = box(width: width, height: height, {
  let at(point) = (point.at(0) * width, (1 - point.at(1)) * height)
  let path(points) = (curve.move(at(points.first())), ..points.slice(1).map(point => curve.line(at(point))))
  for (y, label) in chart.y_ticks {
    place(dy: (1 - y) * height, line(length: width, stroke: if label == "0" { 0.6pt + muted } else { 0.4pt + rule }))
    place(dx: -33pt, dy: (1 - y) * height - 2.8pt, box(width: 30pt, align(right, small(label))))
  }
  for (x, label) in chart.x_ticks {
    place(dx: x * width, line(length: height, angle: 90deg, stroke: 0.4pt + rule))
    place(dx: x * width - 20pt, dy: height + 4pt, box(width: 40pt, align(center, small(label))))
  }
  for band in chart.bands { place(curve(fill: rgb(band.colour).transparentize(85%), ..path(band.points))) }
  for each in chart.lines {
    let dash = if each.dashed { "dashed" } else { none }
    place(curve(stroke: (paint: rgb(each.colour), thickness: 1.2pt, dash: dash, join: "round"), ..path(each.points)))
  }
  for each in chart.dots {
    for ((x, y), bar) in each.points.zip(each.bars) {
      place(dx: x * width, dy: (1 - y - bar) * height, line(length: 2 * bar * height, angle: 90deg, stroke: 0.6pt + rgb(each.colour).transparentize(50%)))
      place(dx: x * width - 1.8pt, dy: (1 - y) * height - 1.8pt, circle(radius: 1.8pt, fill: rgb(each.colour)))
    }
  }
})

#let legend(chart) = chart.legend.map(key => box({
  if key.dots { box(baseline: -1pt, circle(radius: 1.8pt, fill: rgb(key.colour))) } else {
    box(baseline: -2.5pt, line(length: 12pt, stroke: (paint: rgb(key.colour), thickness: 1.2pt, dash: if key.dashed { "dashed" } else { none })))
  }
  h(3pt)
  small(key.label)
})).join(h(7pt))

#let chart(chart, height: 36mm) = block(breakable: false, width: 100%, {
  block(below: 5pt, [#text(weight: "bold", chart.title) #h(3pt) #small(chart.y_label)])
  block(above: 0pt, below: 8pt, [#legend(chart)#small[~]])
  pad(left: 22pt, right: 6pt, layout(size => plot(chart, size.width, if chart.aspect == none { height } else { size.width / chart.aspect })))
  block(above: 14pt, width: 100%, align(center, small(chart.x_label)))
})

// A map has the page's width.
#let charts(all) = {
  for each in all.filter(each => each.aspect != none) { chart(each) }
  for pair in all.filter(each => each.aspect == none).chunks(2) {
    block(breakable: false, above: 10pt, grid(columns: (1fr, 1fr), column-gutter: 14pt, ..pair.map(chart)))
  }
}

#let picture(frame) = block(breakable: false, {
  block(clip: true, radius: 3pt, below: 4pt, image(frame.file, width: 100%))
  align(center)[#text(8pt, frame.label) #small(frame.time)]
})

// Three large frames to a row, and then the step's own figures; or five small ones, to stand over another run's.
#let strip(sequence, large: true) = block(breakable: false, width: 100%, above: 11pt, {
  set align(left)
  block(below: 5pt)[#text(weight: "bold", sequence.title) #h(4pt) #small(sequence.source)]
  let facts = if large and sequence.facts.len() > 0 {
    (pad(x: 5pt, table(columns: (1fr, auto), align: (left, right), stroke: (bottom: 0.3pt + rule),
      ..sequence.facts.map(fact => (text(7.5pt, fact.label), text(8pt, estimate(fact)))).flatten())),)
  } else { () }
  let across = if large { 3 } else { 5 }
  grid(columns: (1fr,) * across, column-gutter: 4pt, row-gutter: 6pt, ..sequence.frames.map(picture), ..facts)
})

// Measures in rows, with a remark on each.
#let judged(headings, rows) = table(
  columns: (if headings.len() > 4 { 0.8fr } else { 2.5fr }, ..(1fr,) * (headings.len() - 1), 1.6fr), align: (x, _) => if x in (0, headings.len()) { left } else { right },
  table.header(..headings.map(strong), []),
  ..rows.map(row => ([#row.label #box(small(row.basis))], ..row.cells.map(estimate), pad(left: 8pt,
    if row.tone != "" { text(8pt, rgb(data.colours.at(row.tone)), weight: "bold", row.remark) } else { small(row.remark) }))).flatten())

#let bullets(items) = if items.len() > 0 { list(marker: text(fill: muted)[•], spacing: 0.75em, ..items) }

#let quality(take) = {
  block(sticky: true)[#badge(take.grade) #h(4pt) #take.verdict]
  bullets(take.remarks)
  block(sticky: true, small[Analysed with #take.made_by])
}
