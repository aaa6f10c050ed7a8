; Every sentence, in English and in Hungarian.

!macro Text name english hungarian
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_HUNGARIAN} "${hungarian}"
!macroend
!define Text "!insertmacro Text"
!define PARAGRAPH "$\r$\n$\r$\n"

${Text} Welcome \
  "Sakkok plays Nagy Sándor's four-player chess games: QUAD, DUAL, STAR and PAIR.${PARAGRAPH}Every player \
   needs the Player. One PC in the club, usually the arbiter's, also needs the Club server." \
  "A Sakkokkal Nagy Sándor négyszemélyes sakkjátékai játszhatók: a QUAD, a DUAL, a STAR és a \
   PAIR.${PARAGRAPH}A Játékos összetevő mindenkinek kell. A Klubszerver csak a klub egyetlen gépére, \
   rendszerint a versenybíróéra."
${Text} Player "Player" "Játékos"
${Text} PlayerDescription "The program for playing, watching and running championships." \
  "Ezzel lehet játszani, játszmákat nézni és bajnokságot vezetni."
${Text} Server "Club server" "Klubszerver"
${Text} ServerDescription "Keeps the club's members, games and championships. Install it on one PC only." \
  "A klub tagjait, játszmáit és bajnokságait őrzi. Csak egy gépre telepítse."

${Text} NetworkSubtitle "Who can reach the club on this PC?" "Ki érheti el a klubot ezen a gépen?"
${Text} NetworkChoice "Players may connect from other PCs" "A játékosok más gépekről is csatlakozhatnak"
${Text} NetworkHint "The firewall will let them in. On a network that Windows calls public, it lets in \
   only the PCs of that same network." \
  "A tűzfal be fogja engedni őket. Olyan hálózaton, amelyet a Windows nyilvánosnak tekint, csak az \
   ugyanazon a hálózaton lévő gépeket engedi be."
${Text} PortHint "Change it only if another program uses it." "Csak akkor írja át, ha más program használja."

${Text} StoppingServer "Stopping the club's server..." "A klubszerver leállítása..."
${Text} StartingServer "Starting the club's server. This can take a minute..." \
  "A klubszerver indítása. Ez eltarthat egy percig..."
${Text} OpenPlayer "Open Sakkok" "A Sakkok megnyitása"
${Text} OpenNewClub "Set up the club now" "A klub beállítása most"
${Text} ClubInvitation "Club invitation" "Klubmeghívó"
${Text} Invitation "Sakkok invitation" "Sakkok-meghívó"
${Text} SavedGame "Sakkok game" "Sakkok-játszma"

${Text} OfferOtherFolder \
  "$INSTDIR holds another SAKK.EXE, perhaps the inventor's own program. It will not be \
   touched.${PARAGRAPH}Install to $INSTDIR-KLUB instead?" \
  "Ebben a mappában egy másik SAKK.EXE van, talán a feltaláló saját programja: $INSTDIR. A telepítő \
   nem nyúl hozzá.${PARAGRAPH}Települjön a Sakkok inkább ide: $INSTDIR-KLUB?"
${Text} ForeignProgram \
  "$INSTDIR holds another SAKK.EXE, perhaps the inventor's own program. Nothing was changed. \
   Install to another folder; if Sakkok is installed, uninstall it first." \
  "Ebben a mappában egy másik SAKK.EXE van, talán a feltaláló saját programja: $INSTDIR. Semmi nem \
   változott. Telepítsen másik mappába; ha a Sakkok már telepítve van, előbb távolítsa el."
${Text} FolderNotEmpty "$INSTDIR holds other files. Choose a new or empty folder." \
  "Ebben a mappában más fájlok vannak: $INSTDIR. Válasszon új vagy üres mappát."
${Text} StrangersFile \
  "This was not made by an administrator, so it is not safe beside the programs: \
   $Failure${PARAGRAPH}Move it away or delete it, and try again." \
  "Ezt nem rendszergazda hozta létre, ezért nem biztonságos a programok mellett: \
   $Failure${PARAGRAPH}Helyezze át vagy törölje, majd próbálja újra."
${Text} StrangersClub \
  "This was not made by an administrator, so the club's server cannot trust it: \
   $Failure${PARAGRAPH}Rename ${CLUB_FOLDER}, and try again. A club is moved to this PC with \
   $\"Restore from a copy$\", after the installation." \
  "Ezt nem rendszergazda hozta létre, ezért a klubszerver nem bízhat meg benne: \
   $Failure${PARAGRAPH}Nevezze át ezt a mappát, majd próbálja újra: ${CLUB_FOLDER}. Meglévő klubot a \
   telepítés után, másolatból visszaállítva hozhat át erre a gépre."
${Text} InstalledElsewhere \
  "Sakkok is installed in $OldFolder. To move it, uninstall it first. The club's data will stay." \
  "A Sakkok már telepítve van ide: $OldFolder. Az áthelyezéshez előbb távolítsa el. A klub adatai \
   megmaradnak."
${Text} AccentedFolder "The club's server needs a folder without accented letters, such as C:\SAKKOK." \
  "A klubszervernek ékezet nélküli mappanév kell, például C:\SAKKOK."
${Text} CannotProtect "$INSTDIR cannot be protected against changes.${PARAGRAPH}$Failure" \
  "Ez a mappa nem védhető meg a módosítástól: $INSTDIR${PARAGRAPH}$Failure"
${Text} StillRunning "$R7 is in use. Close it, also for the other users of this PC, and try again." \
  "Ez még használatban van: $R7. Zárja be, a gép többi felhasználójánál is, majd próbálja újra."
${Text} BadPort "$Listen is not an address with a port from 1 to 65535." \
  "Ez nem cím 1 és 65535 közötti porttal: $Listen"
${Text} PortTaken \
  "The club's server cannot use $Listen. Close the program that uses this port, or choose another \
   port.${PARAGRAPH}$Failure" \
  "A klubszerver nem használhatja ezt a címet: $Listen. Zárja be a portot foglaló programot, vagy \
   válasszon másik portot.${PARAGRAPH}$Failure"
${Text} CannotStop "The club's server cannot be stopped. Restart the PC, and try again.${PARAGRAPH}$Failure" \
  "A klubszerver nem állítható le. Indítsa újra a gépet, majd próbálja újra.${PARAGRAPH}$Failure"
${Text} CannotStart \
  "The club's server did not start, so the installation was undone.${PARAGRAPH}$Failure" \
  "A klubszerver nem indult el, ezért a telepítő mindent visszaállított.${PARAGRAPH}$Failure"
${Text} NoFirewallRule \
  "The club's server runs, but the firewall took no rule for it. For other PCs to connect, allow \
   $INSTDIR\sakk-server.exe in your firewall." \
  "A klubszerver fut, de a tűzfalszabályt nem sikerült felvenni. Hogy más gépek is \
   csatlakozhassanak, engedélyezze a tűzfalban ezt a programot: $INSTDIR\sakk-server.exe"

${Text} Programs "Programs" "Programok"
${Text} ProgramsDescription "The programs, their shortcuts and the club's server." \
  "A programok, a parancsikonjaik és a klubszerver."
${Text} ClubData "The club's data too" "A klub adatai is"
${Text} ClubDataDescription "All members, games and championships. If they stay, a new installation finds them." \
  "Minden tag, játszma és bajnokság. Ha megmaradnak, az új telepítés megtalálja őket."
${Text} ReallyDeleteData "Delete all members, games and championships of the club for good?" \
  "Végleg törli a klub minden tagját, játszmáját és bajnokságát?"
