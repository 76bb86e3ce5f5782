# shellcheck shell=bash
# Runs and times the stages of a check. The script that sources this first prints all their times as it ends.

if [[ -z ${STAGES:-} ]]; then
  STAGES=$(mktemp -d)
  export STAGES
  trap print_stages EXIT
fi

note_time() { printf '%3d:%02d  %s\n' $(($1 / 60)) $(($1 % 60)) "$2" >>"$STAGES/times"; }

print_stages() {
  note_time $SECONDS "in all"
  printf '\n== Times\n'
  cat "$STAGES/times"
  rm -r "$STAGES"
}

# stage NAME COMMAND...
stage() {
  local began=$SECONDS
  step "$1"
  "${@:2}"
  note_time $((SECONDS - began)) "$1"
}

# side_by_side FIRST SECOND runs two functions at once, and shows the output of the second after that
# of the first, which alone may ask for a password. Both run to their end, and either can fail it.
side_by_side() {
  local log=$STAGES/$2.log status
  # A pipeline, since Ctrl+C would not reach a command in the background.
  set +e
  (set -e; "$2") >"$log" 2>&1 | (set -e; "$1")
  status=$?
  set -e
  cat "$log"
  return $status
}
