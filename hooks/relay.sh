# Hands an event to the worker that runs for this agent, which saves starting Node. src/hosts/worker/relay.ts is the other end.
# Files carry the data, and pipes only wake: a sandboxed command can write to a pipe, but not to a file in this folder.

# Sets $relay to the folder of the agent whose process id is $1. Containers can share a home folder and have the same
# ids, so on Linux the name also holds the time at which the process began.
find_relay() {
  relay=$user_folder/belay/relay.v1/$1
  { read -r process_stat <"/proc/$1/stat"; } 2>/dev/null || return 0
  set -- ${process_stat##*) }
  relay=$relay-${20}
}

# Sets $slot to one that no other hook has. Its reply file begins as "wait" and the request's details.
claim_slot() {
  set -C
  for pipe in "$relay"/*.pipe; do
    slot=${pipe%.pipe}
    [ -p "$pipe" ] && { printf 'wait\n%s\n%s\0' "$wiring" "$PWD" && export -p; } >"$slot.reply" || continue
    # Another hook may have used the slot up since it was listed.
    [ -p "$pipe" ] && set +C && return 0
    rm -f "$slot.reply"
  done
  set +C
  return 1
} 2>/dev/null

# Has the slot's pipe on 3 and 4, its event on 5 and 6, and its reply on 7. Open files outlive their removal by the worker.
await_reply() {
  PATH=/usr/bin:/bin:$PATH cat >&5
  # Where there is no cat, the event is still unread.
  [ $? -lt 126 ] || return
  # A pipe that is opened for both reading and writing never blocks. With 3 closed again, a dead worker is an end of file.
  exec 3>&-
  # The supervisor kills a frozen worker after 12 seconds. Should it fail too, bash can stop waiting by itself.
  echo "${slot##*/}" 1<>"$relay/wake" &&
    while read ${BASH_VERSION:+-t 20} -r signal <&4 && [ "$signal" = busy ]; do :; done
  read -r verdict <&7
  case $verdict in
    pass) exit 0 ;;
    text) PATH=/usr/bin:/bin:$PATH cat <&7 && exit 0 ;;
    # The worker is dead or frozen. Without the folder it ends, and the script starts another.
    wait) rm -rf "$relay" ;;
    # The same, after it had begun on this event.
    work) rm -rf "$relay"; worker_state=failed ;;
  esac
  exec <&6
}

# Exits with the worker's reply. If it returns, standard input still gives the whole event.
ask_worker() {
  find_relay "$1"
  [ -p "$relay/wake" ] && claim_slot || return 0
  { await_reply 3<>"$slot.pipe" 4<"$slot.pipe" 5>"$slot.event" 6<"$slot.event" 7<"$slot.reply"; } 2>/dev/null
}
