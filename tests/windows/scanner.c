// scanner FILE: holds the file open as a virus scanner does, until the installer has tried to set it
// aside for two seconds.

#include <windows.h>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  HANDLE file = CreateFileA(argv[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) return 1;
  CreateDirectoryA("C:\\scanning", NULL);
  // The installer moves this one just before olvass.el.
  while (GetFileAttributesA("C:\\SAKKOK\\previous\\sakk-setup.exe") == INVALID_FILE_ATTRIBUTES) {
    Sleep(50);
  }
  Sleep(2000);
  return 0;
}
