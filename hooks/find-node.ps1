# Prints a Node that works, as find-node.sh finds one. Without one, it prints the cause and exits with 1.
# It must suit Windows PowerShell 5.1.
$ErrorActionPreference = 'SilentlyContinue'

function Test-Inside([string]$Path, [string]$Folder) {
  "$Path/".Replace('\', '/').StartsWith($Folder.Replace('\', '/').TrimEnd('/') + '/', 'OrdinalIgnoreCase')
}

# Whether a path may be the project's own. A session in the home folder, or above it, has no project.
function Test-InProject([string]$Path) {
  if (-not [IO.Path]::IsPathRooted($Path) -or $Path -match '[\\/]node_modules[\\/]') { return $true }
  $project = $env:CLAUDE_PROJECT_DIR
  $project -and -not (Test-Inside $HOME $project) -and (Test-Inside $Path $project)
}

$userFolder = if ($env:CLAUDE_CONFIG_DIR) { $env:CLAUDE_CONFIG_DIR } else { "$HOME/.claude" }
$onPath = @(Get-Command node -All -CommandType Application | ForEach-Object Source)
$last = @(Get-Content -LiteralPath "$userFolder/belay/node" -Encoding UTF8 -TotalCount 1)
# These are the real programs, because a version manager's shim lets the project choose what runs.
$usual = @(
  @($env:ProgramFiles, 'nodejs/node.exe'),
  @($env:NVM_HOME, '*/node.exe'),
  @($env:APPDATA, 'nvm/*/node.exe'),
  @($env:LOCALAPPDATA, 'nvm/*/node.exe'),
  @($env:FNM_DIR, 'node-versions/*/installation/node.exe'),
  @($env:APPDATA, 'fnm/node-versions/*/installation/node.exe'),
  @($env:LOCALAPPDATA, 'Volta/tools/image/node/*/node.exe'),
  @($env:LOCALAPPDATA, 'mise/installs/node/*/node.exe')
) | Where-Object { $_[0] } | ForEach-Object { Get-Item -Path "$([WildcardPattern]::Escape($_[0]))/$($_[1])" } | ForEach-Object FullName

$causes = @()
foreach ($node in $onPath + $last + @($usual)) {
  if (-not $node -or -not (Test-Path -LiteralPath $node -PathType Leaf) -or (Test-InProject $node)) { continue }
  $major = "$(& $node --version 2>$null)" -replace '^v(\d+).*', '$1' -as [int]
  if ($LASTEXITCODE) { $causes += "node exits with code $LASTEXITCODE" }
  elseif ($major -and $major -lt 20) { $causes += "Node $major is too old" }
  else { $node; exit 0 }
}
($causes + 'node is not on the PATH or in any of the usual places')[0]
exit 1
