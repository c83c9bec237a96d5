; Installs for one user, so that it needs no administrator. installer.py defines the capitalised values.
; Saves and settings are in $LOCALAPPDATA\Sobremesa, which nothing here touches.

Target ${TARGET}
SetCompressor zlib
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "Sobremesa.Game"
!define LINK_KEY "${CLASSES}\sobremesa"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sobremesa"
!define SHCNE_ASSOCCHANGED 0x08000000

Name "Sobremesa"
OutFile "${OUTPUT}"
BrandingText "Sobremesa ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Sobremesa"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Sobremesa"
VIAddVersionKey /LANG=0 "FileDescription" "Sobremesa"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Sobremesa developers"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sobremesa.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' display language chooses between these, and the first is the fallback.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "Spanish"

LangString Welcome ${LANG_ENGLISH} "This installs Sobremesa ${VERSION} for you alone, and needs no administrator.$\n$\nIf you have another version, it is replaced. Your saved games and settings stay."
LangString Welcome ${LANG_SPANISH} "Se instalará Sobremesa ${VERSION} solo para ti, sin permisos de administrador.$\n$\nSi tienes otra versión, se sustituirá. Tus partidas guardadas y tus ajustes se conservan."
LangString Farewell ${LANG_ENGLISH} "Sobremesa will be removed. Your saved games and settings stay."
LangString Farewell ${LANG_SPANISH} "Se desinstalará Sobremesa. Tus partidas guardadas y tus ajustes se conservan."
LangString StillOpen ${LANG_ENGLISH} "Sobremesa is open. Close it, then try again."
LangString StillOpen ${LANG_SPANISH} "Sobremesa está abierto. Ciérralo y vuelve a intentarlo."
LangString SavedGame ${LANG_ENGLISH} "Sobremesa saved game"
LangString SavedGame ${LANG_SPANISH} "Partida guardada de Sobremesa"

; Windows refuses to open a running program for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort "$(StillOpen)"
    ${EndIf}
  ${Loop}
!macroend

; Only our own files, by name: the folder may hold a player's too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "sobremesa.exe"
  !insertmacro WaitUntilClosed "sobremesa.com"
  ${If} ${FileExists} "$INSTDIR\_internal\sobremesa\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\sobremesa.exe"
  Delete "$INSTDIR\sobremesa.com"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
  ; A module left by an earlier version could be imported in place of a new one.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sobremesa.lnk" "$INSTDIR\sobremesa.exe"

  WriteRegStr HKCU "${CLASSES}\.sobremesa" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\sobremesa.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\sobremesa.exe" "%1"'
  WriteRegStr HKCU "${LINK_KEY}" "" "URL:Sobremesa"
  WriteRegStr HKCU "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr HKCU "${LINK_KEY}\DefaultIcon" "" "$INSTDIR\sobremesa.exe,0"
  ; A link with a quotation mark in it becomes several arguments, and after "--" none of them is an option.
  WriteRegStr HKCU "${LINK_KEY}\shell\open\command" "" '"$INSTDIR\sobremesa.exe" join -- "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Sobremesa"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\sobremesa.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Sobremesa developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${SIZE_KB}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Sobremesa.lnk"
  ReadRegStr $0 HKCU "${CLASSES}\.sobremesa" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.sobremesa"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${LINK_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
