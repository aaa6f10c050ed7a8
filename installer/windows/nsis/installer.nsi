; NSAKK.EXE. pack.sh defines VERSION, ICON, PANEL, OUTPUT, SIGN and STAGE, the folder that stage.sh fills.
; docs/windows.md lists the options and the exit codes.

Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
ManifestSupportedOS Win10
RequestExecutionLevel admin
AllowSkipFiles off

!uninstfinalize '"${SIGN}" "%1"' = 0

Name "Sakkok"
BrandingText "Sakkok ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "C:\SAKKOK"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include WordFunc.nsh

!include common.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_ABORTWARNING
!define MUI_COMPONENTSPAGE_SMALLDESC
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Sakkok"
!define MUI_LANGDLL_INFO "Válasszon nyelvet. Choose a language."

!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipWhenUpgrading
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE LeaveFolderPage
!insertmacro MUI_PAGE_DIRECTORY
Page custom ShowNetworkPage LeaveNetworkPage
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$OpenLabel"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenWindow
!insertmacro MUI_PAGE_FINISH

!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

; The first language is the one for a Windows that is in neither.
!insertmacro MUI_LANGUAGE English
!include hungarian.nsh
!insertmacro MUI_LANGUAGE Hungarian
!insertmacro MUI_RESERVEFILE_LANGDLL
ReserveFile "${STAGE}/player/sakk-setup.exe"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sakkok"
VIAddVersionKey /LANG=0 FileDescription "Sakkok installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!include texts.nsh
!include install.nsh
!include checks.nsh
!include wizard.nsh
!include uninstall.nsh
