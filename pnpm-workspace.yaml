onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - esbuild
ignoredBuiltDependencies:
  - dprint
