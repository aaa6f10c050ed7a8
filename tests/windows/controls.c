// Lists the controls of the window in front, for the wizard and Windows' own dialogs, which keep no
// UI map. Each line has the class, whether it has the keyboard, whether it is enabled, and the text.
// With an argument, it first puts that text into the control that has the keyboard.

#include <stdio.h>
#include <windows.h>

static BOOL CALLBACK list(HWND control, LPARAM focus) {
  char kind[100], text[4000];
  wchar_t wide[1000] = L"";
  if (!IsWindowVisible(control)) return TRUE;
  GetClassNameA(control, kind, sizeof kind);
  SendMessageW(control, WM_GETTEXT, ARRAYSIZE(wide), (LPARAM)wide);
  for (wchar_t* letter = wide; *letter; ++letter) {
    if (*letter < L' ') *letter = L' ';
  }
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
  printf("%s\t%s\t%s\t%s\n", kind, control == (HWND)focus ? "focus" : "-",
         IsWindowEnabled(control) ? "enabled" : "-", text);
  return TRUE;
}

int wmain(int count, wchar_t** arguments) {
  HWND front = GetForegroundWindow();
  GUITHREADINFO thread = {.cbSize = sizeof thread};
  if (!front || !GetGUIThreadInfo(GetWindowThreadProcessId(front, NULL), &thread)) return 1;
  if (count > 1 && !SendMessageW(thread.hwndFocus, WM_SETTEXT, 0, (LPARAM)arguments[1])) return 1;
  list(front, (LPARAM)thread.hwndFocus);
  EnumChildWindows(front, list, (LPARAM)thread.hwndFocus);
  return 0;
}
