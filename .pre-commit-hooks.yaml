- id: openbutton
  name: OpenButton
  description: Checks the buttons that depend on the changed files. It needs an installed openbutton.
  entry: openbutton check --severity warning
  language: system
  files: \.(xib|storyboard|swift|m|mm|h|strings|stringsdict|xcstrings)$|\.xcassets/
  # One run reads the app once, and uses every core itself.
  require_serial: true
