# shellcheck shell=bash disable=SC2154,SC2034 # Other files set and use the variables.

step "4. The laptop is lost. A new one restores the saved copy, on another Wi-Fi"
click nav.club/office
click office.save-copy
look save-copy
answer_file_dialog "$papers\\klub.sakkcopy" dialog.ok
await is_gone dialog
mkdir "$stick"
cp "$drive/Klubpapírok/klub.sakkcopy" "$stick"
close_windows szucs.gyozo ori.eva titkar

replace_pc
join_wifi 10.20.30.40
furnish_laptop
cp "$stick/klub.sakkcopy" "$drive/Klubpapírok"
install_club_by_wizard "$installer"
open_window titkar --setup 'C:\SAKKOK\setup.txt'
await is_enabled join.restore
look first-start
answer_file_dialog "$papers\\klub.sakkcopy" join.restore
await shows restore.summary "Minta Sakkör"
check shows restore.summary ": 9"
look restore
click dialog.ok
await is_shown login.name
log_in titkar
for cup in "$wooden" "$mixed"; do check has_right_standings; done

step "   Today's window finds the club by itself, and the released one with the new invitation"
click nav.club/office
await shows office.invitation 10.20.30.40
invitation=$(text_of office.invitation)
come_back club ori.eva
use_pc gyozo
open_window szucs.gyozo "$invitation"
look released-at-new-address
await is_shown nav.club/home
exchange_letters
check answers 12 .snapshot.move_count game show "$letters"
close_windows ori.eva szucs.gyozo
