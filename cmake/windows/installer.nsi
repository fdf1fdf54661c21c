; Installs for one user, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Phasewright"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\phasewright.exe"

Name "Phasewright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Phasewright"

; There is no page for the folder: one of its own is what makes it safe to remove later.
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian

Section
  SetOutPath "$INSTDIR"
  File /r "Phasewright/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts in this folder, so the file chooser does too.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Phasewright.lnk" "$INSTDIR\phasewright.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Phasewright"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\phasewright.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings, unsaved work, and any other file that the user has put beside the programs stay.
Section Uninstall
  Delete "$INSTDIR\phasewright.exe"
  Delete "$INSTDIR\phasec.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\data"
  RMDir /r "$INSTDIR\licences"
  RMDir /r "$INSTDIR\manual"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Phasewright.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
