# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# The player's PC.

step "Another SAKK.EXE is never overwritten"
mkdir "$programs"
cp "$drive/windows/notepad.exe" "$programs/SAKK.EXE"
install_expecting 3
check contains "$(setup_log)" "another SAKK.EXE"
check cmp "$drive/windows/notepad.exe" "$programs/SAKK.EXE"

step "A folder with other files is refused, in Hungarian if asked"
mv "$programs/SAKK.EXE" "$programs/levél.exe"
install_expecting 3 /LANGUAGE=hu
check contains "$(setup_log)" "Válasszon új vagy üres mappát"
rm -r "$programs"

step "A stranger's DLL is refused, also beside a copy of our own program"
mkdir "$programs"
cp "$output/stage/player/sakk-setup.exe" "$programs"
plant "$programs/version.dll"
install_expecting 3
check contains "$(setup_log)" 'not safe beside the programs: C:\SAKKOK\version.dll'
rm -r "$programs"

step "By default the player alone goes to C:\\SAKKOK"
install_expecting 0
for file in SAKK.EXE sakkctl.exe sakk-engine.exe olvass.el readme.txt licences/Sakkok.txt; do
  check test -s "$programs/$file"
done
check test ! -e "$programs/sakk-server.exe" -a ! -e "$club"
check_not has_key "$service_key"
check test -e "$start_menu/Sakkok.lnk" -a -e "$drive/users/Public/Desktop/Sakkok.lnk"
check contains "$(strings -el "$start_menu/Olvass el.lnk")" 'C:\SAKKOK\olvass.el'
check contains "$(registry "$uninstall_key")" 'C:\SAKKOK\uninstall.exe'
check contains "$(registry 'HKCR\sakk\shell\open\command')" 'C:\SAKKOK\SAKK.EXE'
check contains "$(registry 'HKCR\.sakk')" Sakkok.Game
check contains "$(registry 'HKCR\Sakkok.Game\shell\open\command')" 'C:\SAKKOK\SAKK.EXE'

step "The tools read a file with an accented name, and write UTF-8"
printf 'Név;Klub\r\nSzűcs Győző;Minta SK\r\n' | iconv -t WINDOWS-1250 >"$drive/őszi névsor.csv"
check contains "$(wine "$programs/sakkctl.exe" roster check 'C:\őszi névsor.csv')" $'Szűcs Győző\tMinta SK'
IFS=$'\t' read -r position depth count < <(sed -n 3p "$root/tests/data/perft.tsv")
check test "$(wine "$programs/sakk-engine.exe" perft "$position" "$depth")" = "$count"

step "A running program stops an upgrade and the uninstaller"
open_window player
look first-start
install_expecting 4
check contains "$(setup_log)" "SAKK.EXE is in use"
uninstall_expecting 4
close_window

step "An upgrade waits for a virus scanner"
compile scanner
in_background wine "$scratch/scanner.exe" 'C:\SAKKOK\olvass.el'
await test -d "$drive/scanning"
install_expecting 0

step "A second copy in another folder is refused"
install_expecting 3 '/D=C:\MASIK'
check test ! -e "$drive/MASIK"

step "The uninstaller leaves nothing"
uninstall_expecting 0
check test ! -e "$programs" -a ! -e "$start_menu" -a ! -e "$drive/users/Public/Desktop/Sakkok.lnk"
check_not has_key "$uninstall_key"
check_not has_key 'HKCR\sakk'

step "/D chooses the folder, and an upgrade finds it"
programs=$drive/Játék
install_expecting 3 /SERVER /LISTEN="127.0.0.1:$(free_port)" '/D=C:\Játék'
check contains "$(setup_log)" "without accented letters"
install_expecting 0 '/D=C:\Játék'
rm "$programs/readme.txt"
install_expecting 0
check test -e "$programs/readme.txt" -a ! -e "$drive/SAKKOK"

step "The uninstaller spares a SAKK.EXE that has replaced ours"
cp "$drive/windows/notepad.exe" "$programs/SAKK.EXE"
uninstall_expecting 0
check test "$(ls "$programs")" = SAKK.EXE
