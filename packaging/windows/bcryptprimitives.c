/* Windows 10 has this library and Wine 8 lacks it. Rust code, as in cryptography, takes random bytes from it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, (ULONG)size); }
