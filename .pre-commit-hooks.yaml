# Both run the mapkey that is on the PATH. Without --force-exclude, files that are named would escape mapkey.toml's `exclude`.
- id: mapkey-check
  name: mapkey check
  description: Check maps, and the mapkey fences of Markdown pages
  entry: mapkey check --force-exclude
  language: system
  files: (?i)\.(mapkey|md|markdown)$
  require_serial: true

- id: mapkey-fmt
  name: mapkey fmt
  description: Format maps, and the mapkey fences of Markdown pages
  entry: mapkey fmt --write --force-exclude
  language: system
  files: (?i)\.(mapkey|md|markdown)$
  require_serial: true
