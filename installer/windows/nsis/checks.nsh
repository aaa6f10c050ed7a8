; What is settled before anything is changed. Each Check function leaves a sentence in $Failure, or
; nothing.

Function .onInit
  !insertmacro Prepare
  ReadRegStr $OldFolder HKLM "${UNINSTALL_KEY}" InstallLocation
  ReadRegStr $OldListen HKLM "${UNINSTALL_KEY}" Listen
  ${GetParameters} $R0

  ; /D cannot be told from the default, so C:\SAKKOK stands for "where it is now".
  ${If} $OldFolder != ""
  ${AndIf} $INSTDIR == "C:\SAKKOK"
    StrCpy $INSTDIR $OldFolder
  ${EndIf}

  ${GetOptions} $R0 "/LISTEN=" $Listen
  ${IfThen} $Listen == "" ${|} StrCpy $Listen $OldListen ${|}
  ${IfThen} $Listen == "" ${|} StrCpy $Listen "0.0.0.0:7255" ${|}

  ClearErrors
  ${GetOptions} $R0 "/SERVER" $0
  ${IfNot} ${Errors}
    !insertmacro SelectSection ${ServerSection}
  ${EndIf}
  ${If} $OldListen != ""
    IntOp $0 ${SF_SELECTED} | ${SF_RO}
    SectionSetFlags ${ServerSection} $0
  ${EndIf}

  ${GetOptions} $R0 "/LANGUAGE=" $0
  ${If} $0 == hu
    StrCpy $LANGUAGE ${LANG_HUNGARIAN}
  ${ElseIf} $0 == en
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${Else}
    !insertmacro MUI_LANGDLL_DISPLAY
  ${EndIf}

  ; Since this release a manifest can ask for UTF-8. The chosen language is not in force yet.
  ${IfNot} ${AtLeastBuild} 18362
    ${Fail} ${EXIT_CANNOT_INSTALL} "A Sakkok a Windows 10 1903-as vagy újabb kiadását igényli.$\r$\n\
      Sakkok needs Windows 10, version 1903, or later."
  ${EndIf}
FunctionEnd

; Sets $0 to "yes" if the folder holds a SAKK.EXE that is not ours.
Function HasForeignProgram
  StrCpy $0 no
  ${If} ${FileExists} "$INSTDIR\SAKK.EXE"
    ${Step} 'is-ours "$INSTDIR\SAKK.EXE"'
    ${IfThen} $Failure != "" ${|} StrCpy $0 yes ${|}
  ${EndIf}
FunctionEnd

Function CheckFolder
  ${If} $OldFolder != ""
  ${AndIf} $OldFolder != $INSTDIR
    StrCpy $Failure "$(InstalledElsewhere)"
    Return
  ${EndIf}

  Call HasForeignProgram
  ${If} $0 == yes
    StrCpy $Failure "$(ForeignProgram)"
    Return
  ${EndIf}

  ; The folder's rights are about to change, and a stranger's DLL in it would run in the service.
  ${DirState} "$INSTDIR" $0
  ${If} $0 == 1
  ${AndIf} $OldFolder == ""
    ${Step} 'is-ours "$INSTDIR\sakk-setup.exe"'
    ${If} $Failure != ""
      StrCpy $Failure "$(FolderNotEmpty)"
      Return
    ${EndIf}
  ${EndIf}

  ${Step} 'is-trusted "$INSTDIR"'
  ${If} $Failure != ""
    StrCpy $Failure "$(StrangersFile)"
    Return
  ${EndIf}

  ${IfNot} ${SectionIsSelected} ${ServerSection}
    Return
  ${EndIf}
  ${Step} 'is-plain "$INSTDIR"'
  ${If} $Failure != ""
    StrCpy $Failure "$(AccentedFolder)"
  ${ElseIf} $OldListen == ""
    ${Step} 'is-trusted "${CLUB_FOLDER}"'
    ${IfThen} $Failure != "" ${|} StrCpy $Failure "$(StrangersClub)" ${|}
  ${EndIf}
FunctionEnd

; Sets $0 to the host of $Listen, and $1 to its port.
Function SplitListen
  ${WordFind} "$Listen" ":" "-1{" $0
  ${WordFind} "$Listen" ":" "-1}" $1
FunctionEnd

Function CheckPort
  StrCpy $Failure ""
  ${IfNot} ${SectionIsSelected} ${ServerSection}
    Return
  ${EndIf}
  Call SplitListen
  IntOp $2 $1 + 0
  ${If} $2 != $1
  ${OrIf} $2 < 1
  ${OrIf} $2 > 65535
  ${OrIf} "$0:$1" != $Listen
    StrCpy $Failure "$(BadPort)"
    Return
  ${EndIf}
  ${Step} 'is-free "$Listen"'
  ${IfThen} $Failure != "" ${|} StrCpy $Failure "$(PortTaken)" ${|}
FunctionEnd
