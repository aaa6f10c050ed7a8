# shellcheck shell=bash disable=SC2154,SC2034 # Other files set and use the variables.

# The pair with the best player wins.
pair_places_of() { if [[ $(places_of "$1") == @(1???|??1?) ]]; then echo 1212; else echo 2121; fi; }

step "5. Four fixed pairs play a round robin and a final"
new_championship "Tavaszi páros" 3
choose settings.variant DUAL
choose settings.format "$(translated "Fixed pairs, round robin")"
choose settings.finals "$(translated "A final table")"
look pairs-settings
create_championship
pairs=(Bástyák Bástyák Futók Futók Huszárok Huszárok Tüzérek Tüzérek)
{
  echo "Név;Egyesület;Pár"
  for at in "${!members[@]}"; do echo "${members[at]};Minta SK;${pairs[at]}"; done
} | save_sheet párok.csv
take_next_step "$(translated "Import a roster…")"
answer_file_dialog "$papers\\párok.csv" import.file
accept
await has_entered 8 8
hand_out_phone_slips 10.20.30.40

for round in 1 2 3; do
  start_round "$round"
  pick_up_phone 1 1
  tap "[name=places][value='$(pair_places_of 1)']"
  look_at_phone phone-pairs
  send_from_phone
  confirm_by_phone 1
  await find_row seating "$(translated Finished)"
  type_results "$(pair_places_of 2)"
done
# Each pair has beaten those behind it.
for at in "${!members[@]}"; do points["$cup ${members[at]}"]=$((6 - at / 2 * 2)); done

step "   The second pair wins the final"
look before-the-final
start_round "$(translated "Start the final…")"
check test "$(seated 1 | sort)" = "$(printf '%s\n' "${members[@]:0:4}" | sort)"
type_results "$(pair_places_of 1 | tr 12 21)"
desk_tab standings
await shows desk.standings/0 "${members[2]}"
check shows desk.standings/1 "${members[0]}"
look pairs-standings
