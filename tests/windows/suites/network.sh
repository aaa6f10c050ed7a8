# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# The server's PC on the club's network, which here is a cable with nothing at its other end.

join_wifi 192.168.77.10

# point SUBJECT FIELD: of `sakk-server check`, which exits with 1 as there is no copy yet.
point() {
  { wine "$programs/sakk-server.exe" --data-dir 'C:\ProgramData\Sakkok' check --json || true; } |
    jq -r ".points[] | select(.subject == \"PC_SUBJECT_$1\") | .$2"
}
has_rule() { grep -qF "action=allow program=\"C:\\SAKKOK\\sakk-server.exe\" $1" "$drive/netsh.log"; }

step "The firewall is asked to let the players in, on a public network from its own subnet"
compile netsh
cp "$scratch/netsh.exe" "$drive/windows/system32"
WINEDLLOVERRIDES+=";netsh.exe=n"
install_expecting 0 /SERVER /LISTEN=0.0.0.0:7300
check has_rule "protocol=TCP localport=7300 profile=private,domain"
check has_rule "protocol=TCP localport=7300 profile=public remoteip=localsubnet"
check has_rule "protocol=TCP localport=7256 profile=any remoteip=localsubnet"
check has_rule "protocol=UDP localport=7255 profile=any remoteip=localsubnet"
check test "$(grep -c 'add rule' "$drive/netsh.log")" = 4

step "The check finds the service and its address, and says what Wine cannot tell"
for subject in SERVER SERVICE ADDRESSES FOLDER DISK; do
  check test "$subject $(point "$subject" verdict)" = "$subject PC_VERDICT_FINE"
done
check contains "$(point ADDRESSES finding)" 192.168.77.10:7300
check test "$(point FIREWALL verdict)" = PC_VERDICT_CANNOT_TELL
check_exit 1 "$programs/sakk-server.exe" --data-dir 'C:\ProgramData\Sakkok' check --language hu \
  --report 'C:\jelentő.txt' >/dev/null
check grep -q 'Utolsó másolat' "$drive/jelentő.txt"
check_not grep -qF "$(<"$club/setup-code.txt")" "$drive/jelentő.txt"

step "A member joins over the network, and the window checks the PC"
set_up_club "$club"
check contains "$invitation" 192.168.77.10:7300
open_window titkar "$invitation"
log_in titkar
click nav.club/office
click office.check
await shows pc.3.finding 192.168.77.10:7300
look check-this-pc
cancel

step "A copied invitation outlives the window"
click office.copy
close_window
open_window another
click connect.address
press ctrl+v
await shows connect.address "$invitation"
close_window

step "The check finds a stopped service, and one that is switched off"
check_exit 0 "$programs/sakk-setup.exe" stop-service
check contains "$(point SERVER remedy)" "Club invitation"
set_number "$service_key" Start 4
restart_windows
check test "$(point SERVICE verdict)" = PC_VERDICT_WRONG

step "The check's remedy mends that, and on this PC alone there is no rule"
rm "$drive/netsh.log"
install_expecting 0 /LISTEN=127.0.0.1:7300
check test "$(point SERVICE verdict)" = PC_VERDICT_FINE
check grep -q 'delete rule name=Sakkok' "$drive/netsh.log"
check_not grep -q 'add rule' "$drive/netsh.log"
