; Installs for one user, with no administrator. bundle_installer.py supplies the pictures, removals.nsh and the defines.

; NSIS's own Windows build makes only 32-bit installers, which serve as well.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ID "boardgames-qt"
!define PROGRAM "$INSTDIR\Board Games.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"

Name "$(Title)"
BrandingText "$(Title) ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Board Games"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP panel.bmp
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
LangString Title ${LANG_ENGLISH} "Board Games"
LangString Title ${LANG_JAPANESE} "ボードゲーム"
LangString bgq ${LANG_ENGLISH} "Saved board game"
LangString bgq ${LANG_JAPANESE} "ボードゲームの対局記録"
LangString bgpack ${LANG_ENGLISH} "Board game pack"
LangString bgpack ${LANG_JAPANESE} "ボードゲームのパック"
LangString StillOpen ${LANG_ENGLISH} "Board Games is still open. Close it, then try again."
LangString StillOpen ${LANG_JAPANESE} "ボードゲームが起動しています。終了してから、再試行してください。"
LangString GamesStay ${LANG_ENGLISH} "Board Games will be removed. Your saved games, packs and settings will stay."
LangString GamesStay ${LANG_JAPANESE} "ボードゲームをアンインストールします。対局記録、パック、設定は残ります。"

VIProductVersion "${NUMBERED_VERSION}"
VIAddVersionKey /LANG=0 ProductName "Board Games"
VIAddVersionKey /LANG=0 FileDescription "Board Games Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A program that is running cannot be opened for writing.
!macro AwaitProgram path
  ${DoWhile} ${FileExists} "${path}"
    ClearErrors
    FileOpen $0 "${path}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro AwaitClosing folder
  !insertmacro AwaitProgram "${folder}\Board Games.exe"
  !insertmacro AwaitProgram "${folder}\boardgames.exe"
!macroend

; A suffix that another program has stays with it, and we join its Open with menu.
!macro Associate suffix
  WriteRegStr HKCU "${CLASSES}\${ID}.${suffix}" "" "$(${suffix})"
  WriteRegStr HKCU "${CLASSES}\${ID}.${suffix}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${ID}.${suffix}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "${ID}.${suffix}" ""
  ReadRegStr $0 HKCR ".${suffix}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\.${suffix}" "" "${ID}.${suffix}"
  ${EndIf}
!macroend

!macro Dissociate suffix
  DeleteRegKey HKCU "${CLASSES}\${ID}.${suffix}"
  DeleteRegValue HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "${ID}.${suffix}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\.${suffix}" ""
  ${If} $0 == "${ID}.${suffix}"
    DeleteRegValue HKCU "${CLASSES}\.${suffix}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\.${suffix}"
!macroend

Section
  ; An earlier version goes first, by its own list, so that none of its libraries is left to be loaded.
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro AwaitClosing $1
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}
  !insertmacro AwaitClosing $INSTDIR

  SetOutPath $INSTDIR
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${PROGRAM}"
  !insertmacro Associate bgq
  !insertmacro Associate bgpack
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName "$(Title)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" Shortcut "$SMPROGRAMS\$(Title).lnk"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro AwaitClosing $INSTDIR
  ReadRegStr $0 HKCU "${ENTRY}" Shortcut
  ${If} $0 != ""
    Delete $0
  ${EndIf}
  !insertmacro Dissociate bgq
  !insertmacro Dissociate bgpack
  ${RefreshShellIcons}
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
