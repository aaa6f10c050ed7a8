# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# Makes every document with the Windows sakkctl, and reads it back with poppler. The PDFs stay beside
# the screenshots. The names are invented.

kept=$output/screenshots/papers
mkdir -p "$kept" "$drive/Őszi papírok"
folder='C:\Őszi papírok'

at_windows() { wine 'C:\SAKKOK\sakkctl.exe' "$@" >>"$scratch/background.log" 2>&1; }
text_of() { pdftotext -raw "$1" - | tr -s '\n\f' ' '; }
pages_of() { pdfinfo "$1" | sed -n 's/^Pages: *//p'; }

# same_as_on_linux NAME EXPORT...: with the same pages, and the same words but for the time of day.
same_as_on_linux() {
  local file=$kept/$language-$1.pdf twin=$scratch/twin.pdf
  check at_windows --language "$language" export "${@:2}" --out "$folder\\papír.pdf"
  cp "$drive/Őszi papírok/papír.pdf" "$file"
  sakkctl_as titkar --language "$language" export "${@:2}" --out "$twin" 2>/dev/null
  check test "$(pages_of "$file")" -eq "$(pages_of "$twin")"
  check diff <(text_of "$file" | sed -E 's/[0-9]{2}:[0-9]{2}//g') <(text_of "$twin" | sed -E 's/[0-9]{2}:[0-9]{2}//g')
  check_not grep -qE ' no +(yes|no) +(yes|no) ' <(pdffonts "$file")
}

step "Championships of 5, 14 and 200 players have drawn their first round"
install_expecting 0
start_linux_server 0
set_up_club "$scratch/linux-club"
for players in 5 14 200; do
  {
    printf '%s\n' "Név;Klub" "Szűcs Győző;Hajdú SK" "Иван Щербаков;Hajdú SK" "Νίκος Ψαρράς;Tisza SC"
    for ((number = 4; number <= players; ++number)); do echo "Kitalált Őrs $number;Tisza SC"; done
  } >"$scratch/roster.csv"
  sakkctl_as titkar championship create "Kupa $players" --rounds 1 --venue Szeged
  sakkctl_as titkar roster import "Kupa $players" "$scratch/roster.csv"
  sakkctl_as titkar prize add "Kupa $players" 1 --title Serleg
  sakkctl_as titkar round start "Kupa $players" --over-the-board
  for ((table = 1; table <= players / 4; ++table)); do
    await sakkctl_as titkar round result "Kupa $players" 1 "$table" 1,2,3,4
  done
done >/dev/null 2>>"$scratch/background.log"

step "The logo is a JPEG, and what is no picture is refused"
check at_windows login titkar --server "$invitation" <<<"$password"
convert -size 900x600 gradient:gold-navy "$drive/Őszi papírok/logó.jpg"
echo "no picture" >"$drive/Őszi papírok/rossz.png"
check at_windows club logo "$folder\\logó.jpg"
check_not at_windows club logo "$folder\\rossz.png"

for language in en hu; do
  step "Every document in $(if_hungarian Hungarian English) is as on Linux"
  for players in 5 14 200; do
    for document in report start-list round diplomas; do
      same_as_on_linux "$players-$document" "$document" "Kupa $players"
      check grep -qE 'image +512 +341' <(pdfimages -list -l 1 "$kept/$language-$players-$document.pdf")
    done
    for name in Győző Щербаков Ψαρράς; do check contains "$(text_of "$kept/$language-$players-round.pdf")" "$name"; done
  done
  check test "$(pages_of "$kept/$language-200-diplomas.pdf")" -eq 200
  for document in teams categories; do same_as_on_linux "$document" "$document" "Kupa 14"; done
  same_as_on_linux members members
done

step "A game becomes a page, and its position a picture"
printf '[Game "quad"]\n\ne3e4\n' >"$drive/Őszi papírok/játszma.sakk"
check at_windows export game-page "$folder\\játszma.sakk" --out "$folder\\játszma.pdf"
check contains "$(text_of "$drive/Őszi papírok/játszma.pdf")" e3-e4
for ending in png svg; do check at_windows export position "$folder\\játszma.sakk" "$folder\\állás.$ending"; done
check test "$(identify -format %w "$drive/Őszi papírok/állás.png")" -eq 1200
check rsvg-convert --output "$kept/position-from-svg.png" "$drive/Őszi papírok/állás.svg"
cp "$drive/Őszi papírok"/{játszma.pdf,állás.png} "$kept"
