# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# A club's whole year through the windows and the phone pages, on Hungarian PCs. Its chapters are in
# year/. sakkctl changes nothing here: it only reads what the windows have done.

# shellcheck source=tests/windows/year/club.sh
source "$here/year/club.sh"
for chapter in "$here"/year/[1-9]_*.sh; do
  # shellcheck source=/dev/null
  source "$chapter"
done
