// The still part of a video frame. The pictures, the cursor and the values are drawn over it.
#import "parts.typ": *
#set page(width: data.size.at(0) * 1pt, height: data.size.at(1) * 1pt, margin: 0pt, fill: white)
#set text(font: fonts, size: 9pt, fill: ink)

#place(dx: 8pt, dy: 0pt, one-line(if data.speed == "" { 84% } else { 72% }, 23pt, [
  #text(12pt, weight: "bold", typed(data.heading)) #h(6pt) #text(8pt, muted, data.subtitle)]))
#place(right, dx: -8pt, dy: 4pt)[#box(inset: 4pt, text(fill: muted, data.speed)) #badge(data.grade)]

#for (x, y, width, name) in data.captions {
  place(dx: x * 1pt, dy: y * 1pt, one-line(width * 1pt, 12pt, small(name)))
}

#let (x, y, width, height) = data.plot.map(length => length * 1pt)
#place(dx: x, dy: y - 14pt)[#text(weight: "bold", data.chart.title) #h(8pt) #legend(data.chart)]
#place(dx: x, dy: y, plot(data.chart, width, height))
#place(right + bottom, dx: -8pt, dy: -3pt, text(5pt, muted, data.made_by))
