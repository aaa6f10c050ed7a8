# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# The life of a club on the arbiter's laptop.

listen=127.0.0.1:$(free_port)
taken_port=$(free_port)
in_background /usr/bin/python3 -c "import signal, socket
listener = socket.create_server(('127.0.0.1', $taken_port)); signal.pause()"

sakkctl() { SAKKOK_HOME='C:\Győző' wine "$programs/sakkctl.exe" --wait "${patience}s" "$@"; }
table() { sakkctl --json standings 1 | jq --compact-output '[.rows[] | [.person.name, .points.value]]'; }
check_standings_remain() { check test "$(table)" = "$standings"; }

step "A taken port stops the installer before it changes anything"
install_expecting 5 /SERVER /LISTEN="127.0.0.1:$taken_port"
check contains "$(setup_log)" "cannot use 127.0.0.1:$taken_port"
install_expecting 5 /SERVER /LISTEN=127.0.0.1:99999
check test ! -e "$programs"

step "A club's folder that a stranger has prepared is refused"
mkdir -p "$club/postgres"
plant "$club/postgres/postgresql.conf"
install_expecting 3 /SERVER /LISTEN="$listen"
check contains "$(setup_log)" 'cannot trust it: C:\ProgramData\Sakkok\postgres\postgresql.conf'
check test ! -e "$programs"
rm -r "$club"

step "When the server cannot start, the installer says why and undoes everything"
mkdir -p "$club/server.lock"
install_expecting 6 /SERVER /LISTEN="$listen"
check contains "$(setup_log)" "$(<"$club/failure.txt")"
check test ! -e "$programs"
check_not has_key "$service_key"
check_not has_key "$uninstall_key"
rm -r "$club"

step "The server runs as a service, under an account of its own"
install_expecting 0 /SERVER /LISTEN="$listen"
check contains "$(registry "$service_key")" 'NT SERVICE\Sakkok'
check contains "$(registry "$service_key" /v PreshutdownTimeout)" "$(printf '0x%x' 120000)"
check test -e "$start_menu/Club invitation.lnk"
check contains "$(<"$club/invitation.txt")" "sakk://$listen/#"

step "Computer players play a championship on it"
sakkctl demo 'C:\ProgramData\Sakkok' --players 9 --rounds 2 --level 1 --out 'C:\Eredmény' >"$scratch/demo.log"
check test "$(grep -c '^Round' "$scratch/demo.log")" = 4
check test "$(wc -l <"$drive/Eredmény/standings.csv")" = 10
check unzip -tq "$drive/Eredmény/championship.xlsx"
sakkctl login demo --server "$(<"$club/invitation.txt")" <"$club/demo-password.txt" >/dev/null
standings=$(table)
check contains "$standings" '[["'
check sakkctl audit verify >/dev/null

step "After a power cut it starts with Windows, and has lost nothing"
restart_windows
check_standings_remain
check grep -q 'automatic recovery' "$club/postgres/postgres.log"

step "A failed upgrade leaves the old server running"
echo old >>"$programs/readme.txt"
install_expecting 5 /LISTEN="127.0.0.1:$taken_port"
check_standings_remain

step "An upgrade replaces the programs, and keeps the server, its port and its data"
install_expecting 0
check cmp "$output/stage/player/readme.txt" "$programs/readme.txt"
check test ! -e "$programs/previous"
check_standings_remain

step "A backup can be restored"
sakkctl backup make >/dev/null
backups=("$club"/backups/*)
sakkctl entry deduct 1 2 1 --reason "after the backup" >/dev/null
check test "$(table)" != "$standings"
check_exit 0 "$programs/sakk-setup.exe" stop-service
check_exit 0 "$programs/sakk-server.exe" --data-dir 'C:\ProgramData\Sakkok' restore --overwrite \
  "$(winepath --windows "${backups[-1]}")"
check_exit 0 "$programs/sakk-setup.exe" start-service
check_standings_remain

step "The uninstaller keeps the club's data, and a new installation finds it"
uninstall_expecting 0
check test ! -e "$programs" -a -d "$club"
check_not has_key "$service_key"
install_expecting 0 /SERVER /LISTEN="$listen"
check_standings_remain

step "With /DELETEDATA the data goes too"
uninstall_expecting 0 /DELETEDATA
check test ! -e "$programs" -a ! -e "$club"
