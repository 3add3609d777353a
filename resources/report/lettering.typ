// One page for each piece of text, white on black, all on one baseline.
#import "parts.typ": *
#set page(width: auto, height: data.line * 1pt, margin: 0pt, fill: black)
#set text(font: fonts, size: data.size * 1pt, weight: "bold", fill: white, top-edge: 1em)

#for piece in data.pieces { page(box(typed(piece))) }
