# Two columns of small type, so that a lesson's questions take a sheet or two.
extends: ./print-theme.yml
page:
  margin: [30, 32, 38, 32]
  columns: 2
  column-gap: 16
base:
  font-size: 8
  line-height: 1.2
prose:
  margin-bottom: 4
block:
  margin-bottom: 5
heading:
  h2-font-size: 13
  h3-font-size: 9.5
  margin-top: 4
  margin-bottom: 8
code:
  font-size: 7
  line-height: 1.2
  padding: [4, 3, 4, 4]
  background-color: FFFFFF
  border-color: 818B98
  border-width: 0.5
caption:
  font-size: 7
example:
  padding: 5
thematic-break:
  border-color: D1D9E0
  padding: [1, 0]
footer:
  height: 32
role:
  question:
    font-size: 9
    font-style: bold
  aside:
    font-size: 7.2
  output:
    font-size: 7
