# shellcheck shell=bash disable=SC2154,SC2034 # Other files set and use the variables.

# From Red on. In year/teaming.txt, Red and Green play together.
at_screens=(ori.eva szucs.gyozo nagy.pal kiss.odon)

# play_by_mouse NUMBER SEAT:MOVE
play_by_mouse() {
  [[ $2 =~ ^([0-3]):([a-z][0-9]+)([a-z][0-9]+)([a-z]?)$ ]] || fail "$2 is no move"
  local -a part=("${BASH_REMATCH[@]}")
  sit_at "${at_screens[part[1]]}"
  if (($1 > 0)); then await is_shown "moves/$(($1 - 1))"; fi
  await is_shown "nav.club/game/$game/badge"
  click_move "${part[2]}" "${part[3]}"
  if [[ -n ${part[4]} ]]; then click "board/promote-${part[4]^}"; fi
}

step "3. A mixed evening: one table at screens, one at a wooden board, and a member who is entered twice"
new_championship "Téli kupa" 1
choose settings.way "$(translated Online)"
create_championship
mixed=$cup
click players.add
for name in "${members[@]:0:7}"; do tick_in_picker "$name"; done
accept
click players.new
fill player.name "$nickname"
double_click dialog.ok
await is_shown slips/0
cancel
await has_entered 8 8

click players.slips
for name in "${members[@]:2:2}"; do tick_in_picker "$name"; done
click dialog.ok
await is_shown slips/0
read_slips
cancel
come_back gyozo szucs.gyozo
come_back club ori.eva
for login in "${at_screens[@]:2}"; do log_in_from_slip "$login"; done

sit_at titkar
desk_tab rounds
click round.draw
await is_shown seating/1
for seat in 1 2 3 4; do
  name=${members[seat - 1]}
  if has_cell seating "$name" 1 1 && has_cell seating "$name" $((seat + 1)) "$name"; then continue; fi
  click round.swap
  choose swap.first "$name"
  choose swap.second "$(seated 1 | sed -n "${seat}p")"
  accept
  await shows "seating/0/$seat" "$name"
done
click seating/1/0
click round.move
await shows round.move "$(translated "Play online")"
look mixed-draft
start_round 1
type_true_results 2

step "   Four people play a whole game by mouse, until one king is left"
game=$(ask '.rounds[0].tables[0].game_id' championship show "$cup")
await answers GAME_STATE_RUNNING .summary.state game show "$game"
mapfile -t moves < <(grep -v '^#' "$here/year/teaming.txt" | xargs -n 1)
for number in "${!moves[@]}"; do play_by_mouse "$number" "${moves[number]}"; done
await answers GAME_STATE_FINISHED .summary.state game show "$game"
check answers "${moves[*]#*:}" '[.events[] | select(.kind == "EVENT_KIND_MOVE") | .move] | join(" ")' game show "$game"
for login in "${at_screens[@]}"; do
  sit_at "$login"
  await is_shown table.protest
  look "game-over-$login"
done

step "   The game is protested for teaming, and the arbiter rules with the fair-play view"
click table.protest
fill dispute.text "Éva és Pál összejátszott."
look protest
accept
sit_at titkar
click nav.club/disputes
click_row disputes összejátszott
click case.take
click case.fair-play
await shows fair.summary "${members[0]}"
check shows fair.summary "${members[2]}"
await find_row fair.dealings "${members[2]} | ${members[0]}"
click "$row/0"
await is_shown fair.move
look fair-play
press ctrl+w
click case.decide
choose ruling.kind "$(translated "Set the result")"
places=3142
for seat in 0 1 2 3; do choose "ruling.place$seat" "${places:seat:1}"; done
count_points 1 "$places"
fill ruling.reason "Az összejátszók az utolsó két helyre kerülnek."
look ruling
accept
for login in "${at_screens[@]}"; do
  sit_at "$login"
  await shows announcement "utolsó két helyre"
done
close_windows nagy.pal kiss.odon

step "   The season's table shows Erzsébet twice, and the two are merged"
sit_at titkar
click nav.club/directing
click directing.tabs/1
await find_row seasons.table "$nickname"
check find_row seasons.table "${members[7]}"
click nav.club/members
click_row members "$nickname"
click members.merge
click_row merge.others "${members[7]}"
choose merge.keep "${members[7]}"
await is_shown merge.effect
look merge
accept
await has_right_standings
check answers 9 '.accounts | length' account list
