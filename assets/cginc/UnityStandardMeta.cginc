// Meta passes are never drawn, so this gives only the names that its includes bring to shared code.
#include "UnityStandardCore.cginc"
#include "UnityMetaPass.cginc"
