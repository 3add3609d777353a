; The Windows installer, for Inno Setup 6.3 or newer. packages.py defines Version and Work. Not yet run.

[Setup]
AppId=Kinefuse
AppName=Kinefuse
AppVersion={#Version}
DefaultDirName={autopf}\Kinefuse
DisableProgramGroupPage=yes
; A coach may have no administrator's rights.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
LicenseFile={#Work}\licences\Kinefuse\LICENSE
UninstallDisplayIcon={app}\kinefuse.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An earlier version's libraries must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Work}\frozen\kinefuse\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion
Source: "{#Work}\licences\*"; DestDir: "{app}\licences"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Kinefuse"; Filename: "{app}\kinefuse.exe"

[Run]
Filename: "{app}\kinefuse.exe"; Description: "Start Kinefuse"; Flags: nowait postinstall skipifsilent
