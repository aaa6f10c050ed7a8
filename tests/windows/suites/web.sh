# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# The Windows server's web pages and mail. The names are invented.

sakkctl() { SAKKOK_HOME='C:\Győző' wine "$programs/sakkctl.exe" --wait "${patience}s" "$@" | tr -d '\r'; }
get() { curl --noproxy '*' --silent --fail --compressed --location "$@"; }
has_mail() { grep -qF "$1" "$scratch/mails.txt"; }

step "The service serves a public championship"
install_expecting 0 /SERVER /LISTEN="127.0.0.1:$(free_port)"
sakkctl demo 'C:\ProgramData\Sakkok' --players 4 --rounds 1 --level 1 >/dev/null
sakkctl login demo --server "$(<"$club/invitation.txt")" <"$club/demo-password.txt" >/dev/null
check sakkctl web set --on yes --port "$(free_port)"
site=$(tr -d '\r' <"$club/web.txt")
check contains "$(get --header 'Accept-Language: hu' "${site}1")" Tabella
check contains "$(get "${site}en/1/game-1.html")" data-change
check contains "$(get "${site}pieces/rk.svg")" '<svg'

step "Its mail goes out through TLS"
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost \
  -keyout "$scratch/key.pem" -out "$scratch/cert.pem" 2>/dev/null
cp "$scratch/cert.pem" "$drive/mail.pem"
mail_port=$(free_port)
mkfifo "$scratch/never"
# shellcheck disable=SC2016 # The inner shell expands them.
in_background bash -c 'exec /usr/bin/python3 "$@" <>"$2/never"' - "$root/tests/end_to_end/web/harness/smtp_server.py" \
  "$scratch" "$mail_port" starttls
check sakkctl mail set --on yes --host localhost --port "$mail_port" --user club --with-password \
  --sender club@example.org --certificate 'C:\mail.pem' --in hu <<<"levél titka"
await sakkctl mail test anna@example.org
check has_mail "For: anna@example.org"

step "A result comes from two phones, and a page that waits gets it"
printf '%s\n' "Név;E-mail" "Őri Éva;eva@example.org" "Nagy Pál;" "Kiss Ödön;" "Bíró Béla;" >"$drive/roster.csv"
sakkctl championship create Kupa --rounds 1 --over-the-board yes --public yes >/dev/null
sakkctl roster import Kupa 'C:\roster.csv' >/dev/null
game=$(sakkctl --json round start Kupa | jq -r '.tables[0].game_id')
await has_mail "Kupa: 1. forduló"
standings=${site}en/2/index.html
version=$(get --head "$standings" | sed -n 's/^ETag: //p' | tr -d '\r')
get --header "Prefer: wait=25" --header "If-None-Match: $version" --output "$scratch/changed.html" "$standings" &
follower=$!
for login in ori.eva nagy.pal; do
  check get --output /dev/null --data "do=report&round=1&game=$game&place-0=1&place-1=2&place-2=3&place-3=4" \
    "$(sakkctl web link Kupa "$login")"
done
check wait "$follower"
check contains "$(<"$scratch/changed.html")" '"number total">4<'
check contains "$(sakkctl export rulings Kupa)" "Entered by Őri Éva, confirmed by Nagy Pál"

step "The site is saved, and the pages are back after a power cut"
check sakkctl export site 'C:\Őszi honlap'
check test -s "$drive/Őszi honlap/hu/2/index.html"
restart_windows
await get --output /dev/null "$standings"

step "The window stays in the tray when it is closed"
is_hidden() { ! xdotool search --onlyvisible --name '. Sakkok$' >/dev/null; }
open_window eva
press alt+f t
await shows "window/menu/Stay in the tray when closed" 1
# The tray of Wine is a window, which takes the keyboard as it appears.
await xdotool search --onlyvisible --name "Wine System Tray" >/dev/null
sit_at eva
check_not is_hidden
xdotool key alt+F4
await is_hidden
check_not has_ended "${process_of[eva]}"
