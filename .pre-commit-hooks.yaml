- id: portalchess-validate
  name: Validate games
  description: Check that every move is legal.
  language: rust
  entry: portalchess validate --quiet
  files: (?i)\.p?pgn$
  # pre-commit hides what a hook that passes has printed, and a warning passes.
  verbose: true
  require_serial: true
- id: portalchess-fmt
  name: Format games
  description: Rewrite games in canonical form. Their errors and warnings are for portalchess-validate to show.
  language: rust
  entry: portalchess fmt --write --quiet
  files: (?i)\.p?pgn$
  require_serial: true
- id: portalchess-test
  name: Run rule fixtures
  description: Run the fixture files that have changed.
  language: rust
  entry: portalchess test
  files: ^fixtures/.*\.toml$
  verbose: true
  require_serial: true
