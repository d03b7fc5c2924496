# Runs beside a worker, which cannot end itself once it is frozen, nor clean up after it is killed.
# Arguments: the relay's folder, the agent's process id, and the worker's.
relay=$1 agent=$2 worker=$3

is_workers_folder() {
  read -r holder <"$relay/worker" && [ "$holder" = "$worker" ]
}

# Twelve seconds are longer than the guards' own deadline, during which a sound worker is silent too.
silent=0
while [ "$silent" -lt 12 ] && kill -0 "$agent" && kill -0 "$worker" && is_workers_folder; do
  sleep 1
  set -- "$relay"/*.reply
  read -r heartbeat <"$relay/heartbeat"
  if [ -e "$1" ] && [ "$1 $heartbeat" = "$before" ]; then silent=$((silent + 1)); else silent=0; fi
  before="$1 $heartbeat"
done

# A worker that is only told to end stores its compiled code, and removes the folder itself.
[ "$silent" -lt 12 ] && kill "$worker" && sleep 1
kill -9 "$worker"
# The events in it are unredacted.
is_workers_folder && rm -rf "$relay"
