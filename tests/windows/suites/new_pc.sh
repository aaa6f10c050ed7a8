# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets the variables, and members.sh uses one.
# The club moves to another PC, from Windows to Windows, to Linux, and back. The names are invented.

listen=127.0.0.1:7255
stick=$scratch/stick
mkdir "$stick"

# The members' logins at Linux were made on the first PC, and pin its certificate.
has_member() { contains "$(sakkctl_as titkar --json account list)" "$1"; }

# choose_copy BUTTON FILE
choose_copy() {
  cp "$stick/$2" "$drive"
  answer_file_dialog "C:\\$2" "$1"
  await is_shown restore.summary
  await is_enabled dialog.ok
}

step "A club is saved to a file from the window"
install_expecting 0 /SERVER /LISTEN="$listen"
set_up_club "$club"
add_member "Szűcs Győző" gyozo
open_window titkar "$invitation"
log_in titkar
click nav.club/office
await is_shown office.local
click office.save-copy
look save-copy
answer_file_dialog 'C:\első.sakkcopy' dialog.ok
await is_gone dialog
await shows office.last-copy "The last copy"
cp "$drive/első.sakkcopy" "$stick"
close_window

step "A new PC restores it from the window's first screen"
replace_pc
install_expecting 0 /SERVER /LISTEN="$listen"
check test "$(<"$club/invitation.txt")" != "$invitation"
cat "$club/invitation.txt" "$club/setup-code.txt" >"$drive/setup.txt"
open_window titkar --setup 'C:\setup.txt'
await is_enabled join.restore
look first-start
choose_copy join.restore első.sakkcopy
look restore
click dialog.ok
await is_shown login.name
log_in titkar
check test "$(<"$club/invitation.txt")" = "$invitation"
check has_member "Szűcs Győző"
log_in_at_linux gyozo
close_window

step "A Windows copy restores on Linux"
chmod 711 "$scratch"
check "$root/build/bin/sakk-server" --data-dir "$scratch/linux-club" restore "$stick/első.sakkcopy"
check_exit 0 "$programs/sakk-setup.exe" stop-service
start_linux_server "${listen#*:}"
check has_member "Szűcs Győző"
add_member "Őri Éva" eva
sakkctl_as titkar backup save "$stick/linux.sakkcopy" >/dev/null
kill "${started[0]}"
wait "${started[0]}"

step "A Linux copy restores on Windows, from Club and server"
check_exit 0 "$programs/sakk-setup.exe" start-service
check_not has_member "Őri Éva"
open_window titkar
click nav.club/office
await is_shown office.local
choose_copy office.restore linux.sakkcopy
click dialog.ok
await is_shown login.name
log_in titkar
log_in_at_linux titkar
log_in_at_linux eva
check has_member "Őri Éva"
close_window

step "The command restores a backup that release 1.0.0 made on Linux, with the database gone"
check_exit 0 "$programs/sakk-setup.exe" stop-service
cp -r "$root/tests/data/released/1.0.0/backup" "$drive/Régi mentő"
# The frozen backup has no key.
cp "$club"/{certificate,key}.pem "$drive/Régi mentő"
rm -r "$club/postgres"
check_exit 0 "$programs/sakk-server.exe" --data-dir 'C:\ProgramData\Sakkok' restore --overwrite 'C:\Régi mentő'
check_exit 0 "$programs/sakk-setup.exe" start-service
password="kitalált jelszó" log_in_at_linux titkar
check has_member "Feledő Flóra"
