// Declarations shared by every GLSL pass.
