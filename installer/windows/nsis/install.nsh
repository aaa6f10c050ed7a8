; The order is: check everything, set the old programs aside, install, start the server, and only
; then register. Until the server runs, Undo can put everything back.

!define PREVIOUS "$INSTDIR\previous"
; Where the windows ask for a club whose address has changed.
!define SEARCH_PORT 7255
!define WEB_PORT 7256

Var StoppedService
Var ChangedFiles
Var ChangedService
Var CreatedClubFolder

; Renames $R3, if it is there, to $R4, and sets the error flag if it cannot. A virus scanner that has
; a file open holds its whole folder, so this tries for 15 s.
Function RenamePatiently
  ${For} $R5 1 60
    ClearErrors
    ${IfNotThen} ${FileExists} "$R3" ${|} Return ${|}
    Rename "$R3" "$R4"
    ${IfNotThen} ${Errors} ${|} Return ${|}
    Sleep 250
  ${Next}
  SetErrors
FunctionEnd

!macro Move from to
  StrCpy $R3 "${from}"
  StrCpy $R4 "${to}"
  Call RenamePatiently
!macroend

!macro SetAside name
  !insertmacro Move "$INSTDIR\${name}" "${PREVIOUS}\${name}"
  ${If} ${Errors}
    Call PutBack
    StrCpy $R7 "${name}"
    ${Fail} ${EXIT_RUNNING} "$(StillRunning)"
  ${EndIf}
!macroend

!macro PutBackItem name
  !insertmacro Move "${PREVIOUS}\${name}" "$INSTDIR\${name}"
!macroend

Function PutBack
  !insertmacro ForEachItem PutBackItem
  RMDir "${PREVIOUS}"
FunctionEnd

Function Undo
  SetOutPath "$TEMP"
  ${If} $ChangedService == yes
    ${If} $OldListen == ""
      ${Step} remove-service
    ${Else}
      ${Step} stop-service
    ${EndIf}
    ${IfThen} $CreatedClubFolder == yes ${|} RMDir /r "${CLUB_FOLDER}" ${|}
  ${EndIf}
  ${If} $ChangedFiles == yes
    !insertmacro ForEachItem RemoveItem
    Call PutBack
    RMDir "$INSTDIR"
  ${EndIf}
  ${If} $StoppedService == yes
    !insertmacro StepIn "$INSTDIR" 'install-service "$OldListen"'
    ${Step} start-service
  ${EndIf}
  StrCpy $ChangedService no
  StrCpy $ChangedFiles no
  StrCpy $StoppedService no
FunctionEnd

Function .onInstFailed
  Call Undo
FunctionEnd

!macro UndoOnFailure code message
  ${If} $Failure != ""
    StrCpy $R6 "${message}"
    Call Undo
    ${Fail} ${code} "$R6"
  ${EndIf}
!macroend

Section -Prepare
  Call CheckFolder
  !insertmacro UndoOnFailure ${EXIT_FOLDER} "$Failure"
  !insertmacro RequirePlayerClosed
  ${If} $OldListen != ""
    DetailPrint "$(StoppingServer)"
    ${Step} stop-service
    !insertmacro UndoOnFailure ${EXIT_SERVICE} "$(CannotStop)"
    StrCpy $StoppedService yes
  ${EndIf}
  !insertmacro RequireClosed sakk-server.exe
  Call CheckPort
  !insertmacro UndoOnFailure ${EXIT_PORT} "$Failure"

  ${Step} 'protect-programs "$INSTDIR"'
  !insertmacro UndoOnFailure ${EXIT_FOLDER} "$(CannotProtect)"
  RMDir /r "${PREVIOUS}"
  CreateDirectory "${PREVIOUS}"
  !insertmacro ForEachItem SetAside
  StrCpy $ChangedFiles yes
SectionEnd

Section "$(Player)" PlayerSection
  SectionIn RO
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/player/*"
  StrCpy $OpenLabel "$(OpenPlayer)"
SectionEnd

Section /o "$(Server)" ServerSection
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/server/*"

  DetailPrint "$(StartingServer)"
  ${IfNot} ${FileExists} "${CLUB_FOLDER}"
    StrCpy $CreatedClubFolder yes
  ${EndIf}
  StrCpy $ChangedService yes
  !insertmacro StepIn "$INSTDIR" 'install-service "$Listen"'
  !insertmacro UndoOnFailure ${EXIT_SERVICE} "$(CannotStart)"
  ${Step} start-service
  !insertmacro UndoOnFailure ${EXIT_SERVICE} "$(CannotStart)"

  Call OpenFirewall
  ${If} ${FileExists} "${CLUB_FOLDER}\setup-code.txt"
    StrCpy $OpenLabel "$(OpenNewClub)"
  ${EndIf}
SectionEnd

!macro Allow what
  !insertmacro Firewall 'add rule name=Sakkok dir=in action=allow program="$INSTDIR\sakk-server.exe" ${what}'
  ${IfThen} $R9 != 0 ${|} StrCpy $R5 failed ${|}
!macroend

; Windows 11 calls every new network public, the club's too. There, only its own subnet gets in.
; The server is of use on this PC even if a rule fails, as it does under another maker's firewall.
Function OpenFirewall
  !insertmacro Firewall "delete rule name=Sakkok"
  Call SplitListen
  ${IfThen} $0 == "127.0.0.1" ${|} Return ${|}
  StrCpy $R5 ""
  !insertmacro Allow "protocol=TCP localport=$1 profile=private,domain"
  !insertmacro Allow "protocol=TCP localport=$1 profile=public remoteip=localsubnet"
  ; Nothing listens there until an administrator turns the web pages on.
  !insertmacro Allow "protocol=TCP localport=${WEB_PORT} profile=any remoteip=localsubnet"
  !insertmacro Allow "protocol=UDP localport=${SEARCH_PORT} profile=any remoteip=localsubnet"
  ${If} $R5 == failed
    !insertmacro Say "$(NoFirewallRule)"
  ${EndIf}
FunctionEnd

!macro RegisterOpener class description
  WriteRegStr HKLM "Software\Classes\${class}" "" "${description}"
  WriteRegStr HKLM "Software\Classes\${class}\DefaultIcon" "" '"$INSTDIR\SAKK.EXE",0'
  WriteRegStr HKLM "Software\Classes\${class}\shell\open\command" "" '"$INSTDIR\SAKK.EXE" "%1"'
!macroend

Section -Register
  StrCpy $ChangedService no
  StrCpy $ChangedFiles no
  StrCpy $StoppedService no
  RMDir /r "${PREVIOUS}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; An upgrade may be in the other language, whose shortcuts have other names.
  Delete "${START_MENU}\*.lnk"
  CreateDirectory "${START_MENU}"
  CreateShortcut "${START_MENU}\Sakkok.lnk" "$INSTDIR\SAKK.EXE"
  CreateShortcut "$DESKTOP\Sakkok.lnk" "$INSTDIR\SAKK.EXE"
  CreateShortcut "${START_MENU}\Olvass el.lnk" "$SYSDIR\notepad.exe" '"$INSTDIR\olvass.el"'
  CreateShortcut "${START_MENU}\Read me.lnk" "$SYSDIR\notepad.exe" '"$INSTDIR\readme.txt"'
  ${If} ${SectionIsSelected} ${ServerSection}
    CreateShortcut "${START_MENU}\$(ClubInvitation).lnk" "$INSTDIR\sakk-setup.exe" open-club
    WriteRegStr HKLM "${UNINSTALL_KEY}" Listen "$Listen"
  ${EndIf}

  !insertmacro RegisterOpener sakk "URL:$(Invitation)"
  WriteRegStr HKLM "Software\Classes\sakk" "URL Protocol" ""
  !insertmacro RegisterOpener Sakkok.Game "$(SavedGame)"
  WriteRegStr HKLM "Software\Classes\.sakk" "" Sakkok.Game
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "Sakkok"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\SAKK.EXE"
  WriteRegStr HKLM "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${UNINSTALL_KEY}" InstallLanguage "$LANGUAGE"
  WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKLM "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd
