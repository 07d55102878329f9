// The short names of the Standard shader's forward stages.
#ifndef UNITY_STANDARD_CORE_FORWARD_INCLUDED
#define UNITY_STANDARD_CORE_FORWARD_INCLUDED

#include "UnityStandardCore.cginc"

VIEWER_FORWARD_FRAGMENT(fragBase, Base)
VIEWER_FORWARD_FRAGMENT(fragAdd, Add)

#define VIEWER_SHORT_VERTEX(kind) VertexOutputForward##kind vert##kind(VertexInput corner) { return vertForward##kind(corner); }
VIEWER_SHORT_VERTEX(Base)
VIEWER_SHORT_VERTEX(Add)

#endif
