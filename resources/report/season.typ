#import "parts.typ": *
#show: paper
#set table.cell(breakable: false)

#let gold = rgb(data.colours.usable)
#let dot(kind) = if kind == "best" {
  rotate(45deg, square(size: 5.4pt, fill: gold, stroke: 0.6pt + white))
} else if kind == "doubtful" {
  circle(radius: 1.7pt, fill: white, stroke: 0.7pt + muted)
} else { circle(radius: 1.7pt, fill: accent) }

#let progress(chart, height: 29mm) = block(breakable: false, width: 100%, {
  block(below: 9pt, text(weight: "bold", chart.title))
  pad(left: 24pt, right: 8pt, layout(size => box({
    plot(chart, size.width, height)
    for mark in chart.marks {
      let (low, high) = (calc.max(mark.y - mark.band, 0), calc.min(mark.y + mark.band, 1))
      let tint = if mark.kind == "doubtful" { muted } else { accent }
      place(top + left, dx: mark.x * size.width, dy: (1 - high) * height,
        line(length: (high - low) * height, angle: 90deg, stroke: 0.5pt + tint.transparentize(55%)))
    }
    for mark in chart.marks {
      place(top + left, dx: mark.x * size.width - 5pt, dy: (1 - mark.y) * height - 5pt,
        box(width: 10pt, height: 10pt, align(center + horizon, dot(mark.kind))))
    }
  })))
  block(above: 17pt, small(chart.cautions))
})

#let key = small[
  #box(dot("run")) A run, with its band #h(7pt)
  #box(baseline: -2pt, line(length: 12pt, stroke: 1.2pt + accent)) The day's mean, with its band shaded #h(7pt)
  #box(dot("best")) #h(1pt) The best #h(7pt)
  #box(dot("doubtful")) Not counted
]

#let noted(cell) = {
  estimate(cell)
  let tint = if cell.sense > 0 { rgb(data.colours.good) } else if cell.sense < 0 { rgb(data.colours.poor) } else { muted }
  if cell.note != "" { block(above: 4pt, par(leading: 3pt, text(7pt, tint, weight: if cell.sense == 0 { "regular" } else { "bold" }, cell.note))) }
}

#let figure-of(cell) = text(
  fill: if cell.best { gold } else if cell.doubtful { muted } else { ink }, weight: if cell.best { "bold" } else { "regular" },
  if cell.best [#box(dot("best"))#h(4pt)] + estimate(cell))

#text(21pt, weight: "bold", typed(data.heading)) \ #v(1pt) #text(10pt, muted, data.subtitle)

#for movement in data.movements [
  = #movement.name
  #table(columns: (2.3fr, 0.9fr, 1.1fr, 1.3fr, 0.9fr), align: (left, right, right, right, right),
    table.header([*Measure*],
      ..("Latest day", "Since last time", "Since the first day").zip(movement.days).map(((name, day)) => [*#name* \ #small(day)]),
      [*Best run*]),
    ..movement.rows.map(row => (row.label, ..row.cells.map(noted))).flatten())
]

#block(above: 10pt, breakable: false, small[#data.method Analysed with #data.made_by.join("; ").])

#for movement in data.movements.filter(movement => movement.charts.len() > 0) [
  = #movement.name: day by day
  #block(below: 10pt, sticky: true, key)
  #grid(columns: (1fr, 1fr), column-gutter: 14pt, row-gutter: 10pt, ..movement.charts.map(progress))
]

#for movement in data.movements [
  = #movement.name: every run
  #set text(8pt)
  #table(columns: (auto, 1.3fr, ..movement.columns.map(_ => 1fr), 1.5fr),
    align: (left, left, ..movement.columns.map(_ => right), left),
    table.header([*Day*], [*Take*], ..movement.columns.map(strong), []),
    ..movement.runs.map(run => (run.day, typed(run.take), ..run.cells.map(figure-of), pad(left: 6pt, small(run.remark)))).flatten())
]
