# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets the variables, and the suites use them.
# The members who sit at Linux, and a look at the server behind the windows' back.

password=hosszu-proba-jelszo
invitation=

# sakkctl_as LOGIN ...
sakkctl_as() {
  SAKKOK_HOME=$scratch/members/${invitation##*#}/$1 "$root/build/bin/sakkctl" --wait "${patience}s" "${@:2}"
}

# ask FILTER COMMAND...: the administrator's answer, through jq.
ask() { sakkctl_as titkar --json "${@:2}" | jq -r "$1"; }
answers() { [[ $(ask "${@:2}") == "$1" ]]; }

log_in_at_linux() { sakkctl_as "$1" login "$1" --server "$invitation" <<<"$password" >/dev/null; }

# redeem_at_linux LOGIN CODE
redeem_at_linux() { printf '%s\n' "$2" "$password" | sakkctl_as "$1" redeem "$1" --server "$invitation" >/dev/null; }

# set_up_club DATA-FOLDER
set_up_club() {
  invitation=$(<"$1/invitation.txt")
  printf '%s\n' "$(<"$1/setup-code.txt")" "$password" |
    sakkctl_as titkar setup titkar --name "Minta Titkár" --club "Minta SK" --server "$invitation" >/dev/null
}

# add_member NAME LOGIN
add_member() { redeem_at_linux "$2" "$(ask .code account create "$1" --login "$2")"; }

# log_in LOGIN: in the window in front.
log_in() {
  fill login.name "$1"
  fill login.password "$password"
  click login.ok
  await is_shown nav.club/home
}

# create_administrator NAME CLUB: in the window in front, on its first screen.
create_administrator() {
  fill join.club "$2"
  fill join.name "$1"
  fill join.login titkar
  fill join.password "$password"
  fill join.repeat "$password"
  look set-up
  click join.ok
  await shows invitation.text "$invitation"
  look invitation
  cancel
}

# log_in_from_slip LOGIN: in a new window, with the code that read_slips has seen.
log_in_from_slip() {
  open_window "$1" "$invitation"
  click login.first-time
  fill join.login "$1"
  fill join.code "${code_of[$1]}"
  fill join.password "$password"
  fill join.repeat "$password"
  look first-login
  click join.ok
  await is_shown nav.club/home
  unset "code_of[$1]"
}

let_computer_play_for() {
  printf "%s $password\n" "$@" >"$scratch/accounts.txt"
  SAKKOK_HOME=$scratch/members/${invitation##*#}/$1 in_background "$root/build/bin/sakkctl" bot --level 1 \
    --accounts "$scratch/accounts.txt"
}

# move_a_pawn GAME: by mouse, in the window in front, once it is its user's turn.
move_a_pawn() {
  local move
  await is_shown "nav.club/game/$1/badge"
  for move in $(ask .snapshot.position game show "$1" | "$root/build/bin/sakk-engine" moves); do
    [[ $move =~ ^([a-z][0-9]+)([a-z][0-9]+)$ ]] || continue
    local from=${BASH_REMATCH[1]} to=${BASH_REMATCH[2]}
    if shows "board/$from" " P"; then
      click_move "$from" "$to"
      await has_move "$1" "$move"
      return
    fi
  done
  fail "no pawn of $user can move"
}

has_move() { contains "$(sakkctl_as titkar export game "$1")" "$2"; }

# Wine puts the notification of a move over this entry, where it takes the first click.
is_at_home() { click nav.club/home && is_shown home.games; }
