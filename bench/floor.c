// The driver's floor: the benchmark's scenes in a bare loop, with a 16-bit shadow map and one filtered tap.
// $SCENE is s1 (river), s2m (crowd) or s3 (dense), as for Godot.
#define GL_GLEXT_PROTOTYPES
#include <GLFW/glfw3.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

// The matrices are the benchmark's camera and light, worked out as constants by the driver's compiler.
static const char *common = "#version 410 core\n"
  "mat3 basis(vec3 f) { vec3 r = normalize(cross(vec3(0, 1, 0), f)); return mat3(r, cross(f, r), f); }\n"
  "const vec3 eye = vec3(0, 9, -11), sun = normalize(vec3(-6, 6, -2));\n"
  "vec4 toClip(vec3 p) { vec3 v = (p - eye) * basis(normalize(-eye)); return vec4(v.x * 0.9743, v.y * 1.732, v.z * 1.006 - 0.6, v.z); }\n"
  "vec3 toLight(vec3 p) { return p * basis(-sun) / 11.0; }\n";
static const char *strip_vertex =
  "layout(location = 0) in vec2 at; uniform float time; out vec2 uv; out vec3 shadow;\n"
  "void main() {\n"
  "  vec3 p = vec3(at.x + 2.5 * sin(2.0 * time + 1.5 * at.y), 0, at.y);\n"
  "#ifdef CROWD\n"
  "  float a = 0.37 * gl_InstanceID; p *= vec3(0.004, 0.02, 0.02); p.xz = mat2(cos(a), -sin(a), sin(a), cos(a)) * p.xz;\n"
  "  p += vec3(gl_InstanceID % 100 - 49.5, 2.5, gl_InstanceID / 100 - 49.5) * 0.12;\n"
  "#else\n"
  "  p = p * vec3(0.2, 1, 1) + vec3(0, 2, 0);\n"
  "#endif\n"
  "#ifdef CASTER\n"
  "  gl_Position = vec4(toLight(p), 1);\n"
  "#else\n"
  "  gl_Position = toClip(p); uv = at * 0.1; shadow = toLight(p) * 0.5 + 0.499;\n"
  "#endif\n}";
static const char *ground_vertex =
  "layout(location = 0) in vec2 at; uniform vec4 place; out vec3 shadow;\n"
  "void main() { vec3 p = vec3(at.x * place.x + place.z, place.w, at.y * place.y); gl_Position = toClip(p); shadow = toLight(p) * 0.5 + 0.5; }";
static const char *strip_fragment =
  "uniform sampler2DShadow map; uniform sampler2D water; in vec2 uv; in vec3 shadow; out vec4 color;\n"
  "void main() { color = texture(water, uv) * (0.3 + 0.7 * texture(map, shadow)); }";
static const char *ground_fragment =
  "uniform sampler2DShadow map; in vec3 shadow; out vec4 color; void main() { color = vec4(0.2 + 0.4 * texture(map, shadow)); }";
static const char *sunlit_fragment = "out vec4 color; void main() { color = vec4(0.6); }";

// As in the viewer, the map's shorter side has only the texels that the casters need.
enum { MAP_WIDTH = 2048, MAP_HEIGHT = 1536 };

static GLuint program(const char *crowd, const char *caster, const char *vertex, const char *fragment) {
  GLuint id = glCreateProgram();
  for (int stage = 0; stage < 2; stage++) {
    GLuint shader = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
    glShaderSource(shader, 4, (const char *[]){common, crowd, caster, stage ? fragment : vertex}, NULL);
    glCompileShader(shader);
    glAttachShader(id, shader);
  }
  glLinkProgram(id);
  glProgramUniform1i(id, glGetUniformLocation(id, "water"), 1);
  return id;
}

// A grid of 10x10 units, in a vertex array of its own.
static GLuint grid(int across, int along) {
  int vertices = (across + 1) * (along + 1), quads = across * along;
  float *at = malloc(vertices * 8);
  GLuint *indices = malloc(quads * 24), array, buffers[2];
  for (int i = 0; i < vertices; i++) {
    at[2 * i] = i % (across + 1) * 10.0f / across - 5;
    at[2 * i + 1] = i / (across + 1) * 10.0f / along - 5;
  }
  for (int i = 0; i < quads; i++) {
    GLuint a = i + i / across, b = a + across + 1;
    memcpy(indices + 6 * i, (GLuint[]){a, b, b + 1, a, b + 1, a + 1}, 24);
  }
  glGenVertexArrays(1, &array);
  glBindVertexArray(array);
  glGenBuffers(2, buffers);
  glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
  glBufferData(GL_ARRAY_BUFFER, vertices * 8, at, GL_STATIC_DRAW);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, quads * 24, indices, GL_STATIC_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, NULL);
  free(at);
  free(indices);
  return array;
}

static GLuint texture(int unit, GLint format, GLenum layout, int width, int height, const void *data) {
  GLuint id;
  glGenTextures(1, &id);
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, id);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, layout, GL_UNSIGNED_BYTE, data);
  return id;
}

int main(void) {
  int crowd = !strcmp(getenv("SCENE"), "s2m"), side = strcmp(getenv("SCENE"), "s3") ? 64 : 512;
  int across = crowd ? 1 : side, along = crowd ? 8 : side, copies = crowd ? 10000 : 1;
  mallopt(M_TRIM_THRESHOLD, 256 << 20); // or llvmpipe's triangle lists would be paged in again for each frame
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  glfwInit();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  GLFWwindow *window = glfwCreateWindow(1280, 720, "floor", NULL, NULL);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(0);

  const char *many = crowd ? "#define CROWD\n" : "";
  GLuint caster = program(many, "#define CASTER\n", strip_vertex, "void main() {}");
  GLuint strip = program(many, "", strip_vertex, strip_fragment);
  GLuint shaded = program("", "", ground_vertex, ground_fragment), sunlit = program("", "", ground_vertex, sunlit_fragment);
  // The ground looks into the map only where a shadow can fall: on a patch just above it, which is drawn first.
  glProgramUniform4f(shaded, glGetUniformLocation(shaded, "place"), crowd ? 1.3 : 0.3, crowd ? 1.3 : 1.15, crowd ? 0.3 : 2, 0.002);
  glProgramUniform4f(sunlit, glGetUniformLocation(sunlit, "place"), 2, 2, 0, 0);
  GLuint strip_mesh = grid(across, along), ground_mesh = grid(1, 1), shadow_target;
  static unsigned char water[256 * 256 * 4];
  for (size_t i = 0; i < sizeof water; i++) water[i] = i % 4 * 60 + rand() % 40;
  texture(1, GL_RGBA8, GL_RGBA, 256, 256, water);
  for (int level = 1; level <= 8; level++) // glGenerateMipmap would compile a shader
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, 256 >> level, 256 >> level, 0, GL_RGBA, GL_UNSIGNED_BYTE, water);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  GLuint map = texture(0, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, MAP_WIDTH, MAP_HEIGHT, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glGenFramebuffers(1, &shadow_target);
  glBindFramebuffer(GL_FRAMEBUFFER, shadow_target);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map, 0);
  glDrawBuffer(GL_NONE);
  glEnable(GL_DEPTH_TEST);

  while (!glfwWindowShouldClose(window)) {
    float time = glfwGetTime();
    glBindVertexArray(strip_mesh);
    for (int lit = 0; lit < 2; lit++) {
      GLuint used = lit ? strip : caster;
      glBindFramebuffer(GL_FRAMEBUFFER, lit ? 0 : shadow_target);
      glViewport(0, 0, lit ? 1280 : MAP_WIDTH, lit ? 720 : MAP_HEIGHT);
      glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
      if (!lit) glFlush(); // other threads clear while this one runs the vertices
      glUseProgram(used);
      glUniform1f(glGetUniformLocation(used, "time"), time);
      glDrawElementsInstanced(GL_TRIANGLES, 6 * across * along, GL_UNSIGNED_INT, NULL, copies);
    }
    glBindVertexArray(ground_mesh);
    for (int part = 0; part < 2; part++) {
      glUseProgram(part ? sunlit : shaded);
      glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, NULL);
    }
    glfwSwapBuffers(window);
    glfwPollEvents();
  }
}
