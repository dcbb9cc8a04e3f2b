# For Asciidoctor PDF. No meaning rests on colour, since most copies are black and white.
extends: default
font:
  catalog:
    DejaVu Sans:
      normal: DejaVuSans.ttf
      bold: DejaVuSans-Bold.ttf
      italic: DejaVuSans-Oblique.ttf
      bold_italic: DejaVuSans-BoldOblique.ttf
    DejaVu Sans Mono:
      normal: DejaVuSansMono.ttf
      bold: DejaVuSansMono-Bold.ttf
      italic: DejaVuSansMono-Oblique.ttf
      bold_italic: DejaVuSansMono-BoldOblique.ttf
page:
  margin: [46, 50, 50, 50]
base:
  font-family: DejaVu Sans
  font-size: 9.5
  font-color: 1F2328
  line-height: 1.3
  text-align: left
prose:
  margin-bottom: 7
block:
  margin-bottom: 8
link:
  font-color: 0550AE
heading:
  font-family: DejaVu Sans
  font-color: 1F2328
  h1-font-size: 24
  h2-font-size: 20
  h3-font-size: 13
  h4-font-size: 11
  h5-font-size: 10
  h6-font-size: 10
  margin-top: 8
  margin-bottom: 6
  min-height-after: auto
codespan:
  font-family: DejaVu Sans Mono
  font-color: 1F2328
kbd:
  font-family: DejaVu Sans Mono
conum:
  font-family: DejaVu Sans
code:
  font-family: DejaVu Sans Mono
  font-size: 8.2
  line-height: 1.25
  padding: 7
  background-color: F6F8FA
  border-color: D1D9E0
caption:
  font-size: 8
  font-style: normal
  font-color: 59636E
  margin-inside: 2
example:
  border-color: 818B98
  border-width: 0.75
  padding: [8, 11, 8, 11]
list:
  item-spacing: 3
table:
  cell-padding: 4
  border-color: AFB8C1
  grid-color: AFB8C1
footer:
  columns: <90% >10%
  font-size: 8
  font-color: 59636E
  border-width: 0
  recto:
    left:
      content: '{page-mark}'
    right:
      content: '{page-number}'
  verso:
    left:
      content: '{page-mark}'
    right:
      content: '{page-number}'
role:
  aside:
    font-size: 8.2
    font-color: 59636E
  label:
    font-size: 8
    font-style: bold
    margin-bottom: 3
  term:
    font-style: bold
    margin-bottom: 1
  item:
    margin-bottom: 4
  output:
    font-family: DejaVu Sans Mono
    font-size: 8.2
    font-style: bold
