// The still part of the portrait video's frame. The picture is drawn over it.
#import "parts.typ": *
#let (light, faint) = (rgb(data.dark.text), rgb(data.dark.muted))
#let (_, top, width, height) = data.picture.map(length => length * 1pt)
#set page(width: width, height: data.size.at(1) * 1pt, margin: 0pt, fill: rgb(data.dark.raised))
#set text(font: fonts, size: 10pt, fill: light)

#place(dx: 12pt, dy: 4pt, one-line(240pt, 21pt, text(16pt, weight: "bold", typed(data.heading))))
#place(right, dx: -10pt, dy: 6pt, badge(data.grade))
#place(dx: 12pt, dy: 25pt, one-line(width - 24pt, 16pt, text(fill: faint)[
  #data.subtitle #if data.other != none [· #text(fill: rgb(data.other_colour))[against #typed(data.other)]]]))

#place(dx: 12pt, dy: top + height + 4pt, grid(columns: ((width - 24pt) / 2,) * 2, rows: 49pt, ..data.cards.map(card => {
  place(one-line(164pt, 15pt, text(9pt, faint, card.label)))
  place(dy: 13pt, one-line(164pt, 24pt, amount(card, 19pt, faint)))
  place(dy: 34pt, one-line(164pt, 13pt, text(7.5pt, rgb(data.other_colour), card.change)))
})))
#place(right + bottom, dx: -6pt, dy: -3pt, text(5.5pt, faint, data.cards_note))
