# Sourced by the command hooks when Node is not on the PATH, with the event's name in $event. Shell builtins only.

is_empty_file() {
  [ -f "$1" ] || return 1
  while read -r line || [ -n "$line" ]; do
    case $line in *[[:alnum:]]*) return 1 ;; esac
  done <"$1"
}

# The kill switch of the home folder, the project, its repository, and the main checkout of a worktree.
git_dir=$(git -C "$CLAUDE_PROJECT_DIR" rev-parse --path-format=absolute --git-common-dir 2>/dev/null)
for folder in "${CLAUDE_CONFIG_DIR:-$HOME/.claude}" "$CLAUDE_PROJECT_DIR/.claude" "${git_dir%/.git}/.claude"; do
  is_empty_file "$folder/hooks/disabled" && exit 0
done

notice='Belay stops every tool call because node is not on the PATH. Install Node 20 or later and restart Claude Code, or switch Belay off with: mkdir -p .claude/hooks && touch .claude/hooks/disabled'
reason='Belay cannot check tool calls because node is not on the PATH, so all are stopped. Ask the user to install Node 20 or later.'
case $event in
  PreToolUse)
    printf '{"systemMessage":"%s","hookSpecificOutput":{"hookEventName":"%s","permissionDecision":"deny","permissionDecisionReason":"%s"}}\n' \
      "$notice" "$event" "$reason"
    ;;
  SessionStart) printf '{"systemMessage":"%s"}\n' "$notice" ;;
esac
exit 0
