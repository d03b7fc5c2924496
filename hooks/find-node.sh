# Finds a Node for Belay, since an app that is started from the Dock often has none on its PATH.
# It is sourced, and runs nothing by itself. find-node.ps1 does the same on Windows.

user_folder=${CLAUDE_CONFIG_DIR:-$HOME/.claude}

# Whether a path may be the project's own. A session in the home folder, or above it, has no project.
is_in_project() {
  case $1 in [!/]* | */node_modules/*) return 0 ;; esac
  case $HOME/ in "${CLAUDE_PROJECT_DIR%/}"/*) return 1 ;; esac
  case $1 in "${CLAUDE_PROJECT_DIR%/}"/*) return 0 ;; esac
  return 1
}

# Sets $node to the first of these programs that the command in $accepts agrees to.
try_nodes() {
  for node; do
    [ -f "$node" ] && [ -x "$node" ] && ! is_in_project "$node" && $accepts && return 0
  done
  return 1
}

# Tries the PATH, then the Node that worked last, then the usual places.
# Those are the real programs, because a version manager's shim lets the project choose what runs.
find_node() {
  accepts=$1
  folders=$PATH:
  while [ "$folders" ]; do
    try_nodes "${folders%%:*}/node" && return 0
    folders=${folders#*:}
  done
  last=
  [ -f "$user_folder/belay/node" ] && IFS= read -r last <"$user_folder/belay/node"
  try_nodes "$last" && return 0
  data=${XDG_DATA_HOME:-$HOME/.local/share}
  for brew in "${HOMEBREW_PREFIX:-/opt/homebrew}" "${HOMEBREW_PREFIX:-/usr/local}" "${HOMEBREW_PREFIX:-/home/linuxbrew/.linuxbrew}"; do
    try_nodes "$brew"/bin/node "$brew"/opt/node@*/bin/node && return 0
  done
  for fnm in "${FNM_DIR:-$data/fnm}" "$HOME/Library/Application Support/fnm" "$HOME/.fnm"; do
    try_nodes "$fnm"/node-versions/*/installation/bin/node && return 0
  done
  try_nodes "${NVM_DIR:-$HOME/.nvm}"/versions/node/*/bin/node \
    "${XDG_CONFIG_HOME:-$HOME/.config}"/nvm/versions/node/*/bin/node \
    "${VOLTA_HOME:-$HOME/.volta}"/tools/image/node/*/bin/node \
    "${MISE_DATA_DIR:-$data/mise}"/installs/node/*/bin/node \
    "${ASDF_DATA_DIR:-$HOME/.asdf}"/installs/nodejs/*/bin/node
}

# Whether $node starts and is new enough. $cause keeps what was wrong with the first that was not.
node_works() {
  version=$("$node" --version 2>/dev/null </dev/null)
  status=$?
  major=${version##*v}
  major=${major%%.*}
  if [ "$status" != 0 ]; then
    cause=${cause:-"node exits with code $status"}
  elif [ "$major" -lt 20 ] 2>/dev/null; then
    cause=${cause:-"Node $major is too old"}
  else
    return 0
  fi
  return 1
}

# Sets $node to one that works, or fails and says why in $cause.
find_working_node() {
  cause=
  find_node node_works && return 0
  cause=${cause:-'node is not on the PATH or in any of the usual places'}
  return 1
}
