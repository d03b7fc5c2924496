# Runs when the PATH's Node could not run Belay under PowerShell. Like launch.sh, it tries another Node, or answers for Belay.
# It must suit Windows PowerShell 5.1.
param([string]$HookEvent, [string]$Agent)
$ErrorActionPreference = 'SilentlyContinue'

# The kill switch of the home folder, the project, its repository, and the main checkout of a worktree.
$folders = @("$HOME/.claude", "$env:CLAUDE_PROJECT_DIR/.claude")
if ($env:CLAUDE_CONFIG_DIR) { $folders[0] = $env:CLAUDE_CONFIG_DIR }
$gitDir = git -C "$env:CLAUDE_PROJECT_DIR" rev-parse --path-format=absolute --git-common-dir 2>$null
if ($gitDir) { $folders += "$gitDir/../.claude" }
foreach ($folder in $folders) {
  $text = Get-Content -Raw -LiteralPath "$folder/hooks/disabled"
  if ($? -and "$text" -notmatch '\S') { exit 0 }
}

$node = & "$PSScriptRoot/find-node.ps1"
if ($LASTEXITCODE) { $cause = $node; $remedy = 'Install that' }
else {
  # A Node that cannot run Belay has left the event unread.
  if ($node -ne @(Get-Command node)[0].Source) {
    & $node "$PSScriptRoot/../dist/belay.cjs" "${Agent}:$HookEvent".TrimStart(':')
    if (-not $LASTEXITCODE) { exit 0 }
  }
  $cause = 'its program crashed'; $remedy = 'Reinstall Belay'
}

$app = switch ($Agent) { 'copilot' { 'Copilot CLI' } 'codex' { 'Codex' } default { 'Claude Code' } }
$problem = "Belay cannot run because $cause, so it stops every tool call. It needs Node 20 or later."
$notice = "$problem $remedy and restart $app, or switch Belay off with an empty file: New-Item -Force .claude/hooks/disabled"
if ($HookEvent -eq 'UserPromptSubmit') {
  $reason = "$notice`nYour prompt was blocked, because it could not be checked for secrets."
  $reply = @{ decision = 'block'; reason = $reason }
  # Codex voids a reply that has a field which it does not know.
  if (-not $Agent) { $reply.hookSpecificOutput = @{ hookEventName = $HookEvent; suppressOriginalPrompt = $true } }
  $reply | ConvertTo-Json -Compress
  exit 0
}
$marker = '[belay-redacted:{0}]' -f 'withheld'
if ($HookEvent -eq 'PostToolUse' -and $Agent) {
  $reply = @{ decision = 'block'; reason = "$marker $problem" }
  if ($Agent -eq 'copilot') { $reply = @{ modifiedResult = @{ resultType = 'success'; textResultForLlm = $reply.reason } } }
  $reply | ConvertTo-Json -Compress
  exit 0
}
if ($HookEvent -eq 'PostToolUse') {
  # The replacement fits a command, a read and a search. For the other tools' sake, the turn ends too.
  $output = '{"stdout":"@","stderr":"","interrupted":false,"type":"text","file":{"filePath":"","content":"@","numLines":1,"startLine":1,"totalLines":1},"mode":"content","content":"@","numFiles":0,"filenames":[]}'.Replace('@', $marker) | ConvertFrom-Json
  $specific = @{ hookEventName = $HookEvent; updatedToolOutput = $output }
  @{ continue = $false; stopReason = $notice; hookSpecificOutput = $specific } | ConvertTo-Json -Compress -Depth 4
  exit 0
}
# A missing Node is reported at the start. A crash may be particular to one event.
if ($HookEvent -in 'SessionStart', 'PreToolUse' -or $cause -like '*crashed') {
  $reply = if ($Agent -eq 'copilot') { @{ type = 'progress'; message = $notice } } else { @{ systemMessage = $notice } }
  $reply | ConvertTo-Json -Compress
}
if ($HookEvent -ne 'PreToolUse') { exit 0 }
# A failing node may have printed something already, and the exit code stops the call whatever that was.
[Console]::Error.WriteLine("$problem Tell the user.")
exit 2
