onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - esbuild
