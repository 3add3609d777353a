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
})

#let legend(chart) = chart.legend.map(key => box({
  box(baseline: -2.5pt, line(length: 12pt, stroke: (paint: rgb(key.colour), thickness: 1.2pt, dash: if key.dashed { "dashed" } else { none })))
  h(3pt)
  small(key.label)
})).join(h(7pt))

#let chart(chart, height: 36mm) = block(breakable: false, width: 100%, {
  block(below: 5pt, text(weight: "bold", chart.title))
  block(above: 0pt, below: 8pt, legend(chart))
  pad(left: 22pt, right: 6pt, layout(size => plot(chart, size.width, height)))
  block(above: 14pt, width: 100%, align(center, small(chart.x_label)))
})

#let charts(all) = grid(columns: (1fr, 1fr), column-gutter: 14pt, row-gutter: 12pt, ..all.map(chart))

#let strip(sequence) = block(breakable: false, above: 9pt, {
  block(below: 4pt)[#text(weight: "bold", sequence.title) #h(4pt) #small(sequence.source)]
  grid(columns: (1fr,) * 5, column-gutter: 3pt, row-gutter: 4pt, ..sequence.frames.map(frame => {
    block(clip: true, radius: 3pt, below: 4pt, image(frame.file, width: 100%))
    align(center)[#text(8pt, frame.label) #small(frame.time)]
  }))
})

#let bullets(items) = if items.len() > 0 { list(marker: text(fill: muted)[•], spacing: 0.75em, ..items) }

#let quality(take) = {
  block(sticky: true)[#badge(take.grade) #h(4pt) #take.verdict]
  bullets(take.remarks)
  block(small[Analysed with #take.made_by])
}
