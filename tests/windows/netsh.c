// Stands in for netsh.exe, which does nothing under Wine, and writes down what it was asked.

#include <stdio.h>
#include <windows.h>

int main(void) {
  FILE* log = fopen("C:\\netsh.log", "ab");
  return log == NULL || fprintf(log, "%s\n", GetCommandLineA()) < 0 || fclose(log) != 0;
}
