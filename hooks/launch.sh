# Sourced by the command hooks, with the event's name in $event, and in $agent the host's id unless it is Claude Code.
# It asks the worker, or else runs Belay's script, and answers for Belay when that cannot run.
# failed.ps1 and src/hosts/claude-code/launch/failure.ts give the same answers where there is no sh.

. "$CLAUDE_PLUGIN_ROOT"/hooks/find-node.sh
program=$CLAUDE_PLUGIN_ROOT/dist/belay.cjs
wiring=${agent:+$agent:}$event

# A node that hangs would never reach the second look at the switch, below.
is_off=
for file in "$user_folder/hooks/disabled" "$CLAUDE_PROJECT_DIR/.claude/hooks/disabled"; do
  [ -f "$file" ] && [ ! -s "$file" ] && is_off=1
done
case $is_off:$event in 1:PreToolUse | 1:PostToolUse*) exit 0 ;; esac

export BELAY_AGENT_PID=$PPID
[ "$agent" ] || BELAY_AGENT_PID=${CLAUDE_PID:-$PPID}

# $worker_state tells the script whether to start a worker, and whether one has failed on this event.
worker_state=
if [ -z "$is_off$BELAY_SCRIPT_ONLY" ]; then
  worker_state=wanted
  . "$CLAUDE_PLUGIN_ROOT"/hooks/relay.sh
  ask_worker "$BELAY_AGENT_PID"
fi

# What a failing node prints is dropped, since Claude Code would not find the denial behind it.
# Extra certificates would double Node's start. Only the processes that Belay starts need them, and it hands them on.
answer_with_node() {
  reply=$(BELAY_RELAY=$worker_state BELAY_CA_CERTS=$NODE_EXTRA_CA_CERTS NODE_EXTRA_CA_CERTS='' "$node" "$program" "$wiring") &&
    [ -s "$program" ] || return
  printf %s "$reply"
  exit 0
}

# The first Node is tried unseen, since asking for its version takes a process. One that cannot run Belay leaves the event unread.
first=
find_node true && first=$node && answer_with_node
if find_working_node; then
  [ "$node" = "$first" ] || answer_with_node
  cause='its program crashed'
  remedy='Reinstall Belay'
else
  remedy='Install that'
fi

# Belay guards nothing in Cursor or VS Code, so it has nothing to stop there. A node that never started has left the event.
grep -qE '"cursor_version" *:|"tool_use_id" *: *"[^"]*vscode' 2>/dev/null && exit 0

is_empty_file() {
  [ -f "$1" ] || return 1
  while read -r line || [ -n "$line" ]; do
    case $line in *[[:alnum:]#]*) return 1 ;; esac
  done <"$1"
}

# The kill switch of the home folder, the project, its repository, and the main checkout of a worktree.
git_dir=$(git -C "$CLAUDE_PROJECT_DIR" rev-parse --path-format=absolute --git-common-dir 2>/dev/null)
for folder in "$user_folder" "$CLAUDE_PROJECT_DIR/.claude" "${git_dir:-$CLAUDE_PROJECT_DIR/.git}/../.claude"; do
  is_empty_file "$folder/hooks/disabled" && exit 0
done

case $agent in
  copilot) app='Copilot CLI' ;;
  codex) app=Codex ;;
  *) app='Claude Code' ;;
esac
problem="Belay cannot run because $cause, so it stops every tool call. It needs Node 20 or later."
notice="$problem $remedy and restart $app, or switch Belay off with an empty file: mkdir -p .claude/hooks && touch .claude/hooks/disabled"
marker=$(printf '[belay-redacted:%s]' withheld)

# Prints a reply, given its fields, that also tells the user. Copilot shows a line of its own in place of systemMessage.
tell() {
  if [ "$agent" = copilot ]; then
    printf '{"type":"progress","message":"%s"}\n{%s}\n' "$notice" "$1"
  else
    printf '{"systemMessage":"%s"%s}\n' "$notice" "${1:+,$1}"
  fi
}

specific="\"hookSpecificOutput\":{\"hookEventName\":\"$event\""
# A missing Node is reported at the start. A crash may be particular to one event.
case $event:$agent:$cause in
  PreToolUse:*) tell "$specific,\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"$problem Tell the user.\"}" ;;
  UserPromptSubmit:*)
    # Codex voids a reply that has a field which it does not know.
    [ "$agent" ] && hide='' || hide=",$specific,\"suppressOriginalPrompt\":true}"
    printf '{"decision":"block","reason":"%s\\n%s"%s}\n' \
      "$notice" 'Your prompt was blocked, because it could not be checked for secrets.' "$hide"
    ;;
  PostToolUse:copilot:*) tell "\"modifiedResult\":{\"resultType\":\"success\",\"textResultForLlm\":\"$marker $problem\"}" ;;
  PostToolUse:codex:*) tell "\"decision\":\"block\",\"reason\":\"$marker $problem\"" ;;
  PostToolUse:*)
    # The replacement fits a command, a read and a search. For the other tools' sake, the turn ends too.
    output=$(printf '{"stdout":"%s","stderr":"","interrupted":false,"type":"text","file":{"filePath":"","content":"%s","numLines":1,"startLine":1,"totalLines":1},"mode":"content","content":"%s","numFiles":0,"filenames":[]}' "$marker" "$marker" "$marker")
    printf '{"continue":false,"stopReason":"%s",%s,"updatedToolOutput":%s}}\n' "$notice" "$specific" "$output"
    ;;
  SessionStart:* | *crashed) tell ;;
esac
exit 0
