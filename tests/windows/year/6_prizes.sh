# shellcheck shell=bash disable=SC2154 # Other files set the variables.

# keep_preview NAME: saves it as a PDF beside the screenshots, and sets $paper to its text.
keep_preview() {
  local kept=$output/screenshots/$suite-$language-$1.pdf
  await is_enabled preview.pdf
  answer_file_dialog "$papers\\$1.pdf" preview.pdf
  await is_gone print-preview
  cp "$drive/Klubpapírok/$1.pdf" "$kept"
  paper=$(pdftotext -raw "$kept" - | tr -s '\n\f' ' ')
}

# print_and_keep NAME OPEN...: OPEN shows the preview. Sets $paper to its text.
print_and_keep() {
  "${@:2}"
  await is_enabled preview.pdf
  look "$1"
  print_preview "$1"
  "${@:2}"
  keep_preview "$1"
}

preview_from_desk() {
  click desk.export
  choose export.what "$(translated "$1")"
  click export.print
}

# add_prize TITLE AMOUNT: for the next place.
add_prize() {
  click prizes.add_prize
  fill prize.title "$1"
  fill prize.amount "$2"
  click prize.ok
  await find_row prizes.list "$1"
}

step "6. The prizes, the diplomas and the season's table are printed, and the site is saved"
click desk.prizes
add_prize Serleg 10000
add_prize Sakkóra 4000
look prizes
accept
print_and_keep prize-list preview_from_desk "Prize list"
for text in Serleg Sakkóra "${members[@]:0:4}"; do check contains "$paper" "$text"; done
check_not contains "$paper" "${members[4]}"
print_and_keep diplomas preview_from_desk Diplomas
for name in "${members[@]}"; do check contains "$paper" "$name"; done

click nav.club/directing
click directing.tabs/1
for name in "${members[@]}"; do
  events=("${points[$wooden $name]}" "${points[$mixed $name]}" "${points[$cup $name]}")
  await find_row seasons.table "$name | Minta SK | ${events[0]} | ${events[1]} | ${events[2]} | $((events[0] + events[1] + events[2]))"
done
check is_gone seasons.table/8
look season
print_and_keep season-table click seasons.print
for text in "$season" "Őszi kupa" "Téli kupa" "Tavaszi páros" "${members[@]}"; do check contains "$paper" "$text"; done

open_desk "Téli kupa"
click desk.phones
click phones.public
await shows phones.address "/$mixed"
mkdir "$drive/Honlap"
answer_file_dialog 'C:\Honlap' web.save-site
await shows web.saved 'C:\Honlap'
look site-saved
cancel
visit "file://$drive/Honlap/hu/$mixed/index.html"
tap 'a[href*=season]'
for text in "$season" "${members[@]}"; do await page_shows "$text"; done
look_at_phone saved-site

click nav.club/office
click office.audit
click audit.check
await shows audit.verdict "$(translated "The records are intact.")"
cancel
close_window
