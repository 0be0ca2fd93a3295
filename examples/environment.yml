# What the two example projects are built with.
channels: [conda-forge]
dependencies:
  - python=3.12
  - sphinx=9
  - pydata-sphinx-theme=0.20
  - sphinx-copybutton
  - myst-parser
  - mkdocs=1.6
  - mkdocs-material=9.7
