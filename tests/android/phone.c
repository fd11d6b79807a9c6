// Stands in for Android under qemu: the JVM, EGL, OpenGL ES and OpenSL ES, none of which does real work.
// It calls the library as standard input says, and leaves what happens in files for phone.py.

#include <dlfcn.h>
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef void *Any;

static long zero(void) { return 0; }
static long one(void) { return 1; }

static void require(int holds, const char *fault, const char *name) {
    if (holds) return;
    fprintf(stderr, "phone: %s %s\n", fault, name);
    _exit(1);
}

static void note(const char *file, long number) {
    FILE *log = fopen(file, "a");
    fprintf(log, "%ld\n", number);
    fclose(log);
}

int __android_log_write(int level, const char *tag, const char *text) {
    return fprintf(stderr, "logcat %d %s: %s\n", level, tag, text);
}

#define SUCCEEDS(name) long name(void) { return 1; }
SUCCEEDS(ANativeWindow_fromSurface) SUCCEEDS(ANativeWindow_release)

// OpenSL ES: an interface is a pointer to a table of functions, found by position.

enum { OBJECT, ENGINE, QUEUE, PLAY, INTERFACES };
Any SL_IID_ENGINE = (Any)ENGINE, SL_IID_BUFFERQUEUE = (Any)QUEUE, SL_IID_PLAY = (Any)PLAY;
static Any tables[INTERFACES][16], interfaces[INTERFACES] = {tables[0], tables[1], tables[2], tables[3]};
static void (*mix)(Any, Any);
static Any mixer;
static _Atomic int playing;

static int get_interface(Any self, long id, Any *out) { return *out = &interfaces[id], 0; }
static int new_object(Any self, Any *out) { return *out = &interfaces[OBJECT], 0; }
static int set_mixer(Any self, Any callback, Any data) { return mix = callback, mixer = data, 0; }
static int set_play_state(Any self, int state) { return note("playing", playing = state == 3), 0; }

static int enqueue(Any self, const float *samples, unsigned bytes) {
    float peak = 0;
    for (unsigned i = 0; i < bytes / sizeof(float); i++) peak = fmaxf(peak, fabsf(samples[i]));
    if (peak > 0) note("loudness", peak * 1000);
    return 0;
}

static Any speaker(Any unused) {
    for (;; usleep(23000))
        if (playing) mix(&interfaces[QUEUE], mixer);
    return 0;
}

int slCreateEngine(Any *out) {
    tables[OBJECT][0] = zero, tables[OBJECT][3] = get_interface;
    tables[ENGINE][2] = tables[ENGINE][7] = new_object;
    tables[QUEUE][0] = enqueue, tables[QUEUE][3] = set_mixer;
    tables[PLAY][0] = set_play_state;
    pthread_t thread;
    pthread_create(&thread, 0, speaker, 0);
    return new_object(0, out);
}

// EGL and OpenGL ES.

static int draws;
static void gl_draw(void) { draws++; }
static const char *gl_version(void) { return "OpenGL ES 3.0"; }
static void gl_integer(int name, int *out) { *out = 0; }
static void gl_status(int object, int name, int *out) { *out = 1; }

static void gl_new_names(int count, int *out) {
    static int last;
    while (count--) *out++ = ++last;
}

Any eglGetProcAddress(const char *name) {
    if (!strcmp(name, "glGetString")) return gl_version;
    if (!strcmp(name, "glGetAttribLocation")) return zero;
    if (!strcmp(name, "glGetIntegerv")) return gl_integer;
    if (!strcmp(name, "glGetShaderiv") || !strcmp(name, "glGetProgramiv")) return gl_status;
    if (strstr(name, "glGen") && !strstr(name, "Mipmap")) return gl_new_names;
    return strstr(name, "glDrawElements") ? (Any)gl_draw : (Any)one;
}

enum { EGL_SAMPLES = 0x3031, EGL_NONE = 0x3038 };

int eglChooseConfig(Any display, const int *wanted, Any *configs, int room, int *count) {
    for (; *wanted != EGL_NONE; wanted += 2)
        if (*wanted == EGL_SAMPLES) note("samples", wanted[1]);
    return *configs = (Any)1, *count = 1;
}

// While frames are held, each swap waits to be let through and takes a sixtieth of a second by the
// clock. So a test counts frames exactly, however slow this machine is.

static _Atomic long is_held, swaps_begun, swaps_allowed, clock_ns, clock_offset_ns;

static long real_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

int phone_clock(int kind, struct timespec *out) {
    if (kind != CLOCK_REALTIME) return clock_gettime(kind, out);
    long now = is_held ? clock_ns : real_ns() + clock_offset_ns;
    return *out = (struct timespec){now / 1000000000, now % 1000000000}, 0;
}

int eglSwapBuffers(void) {
    note("printed", lseek(STDOUT_FILENO, 0, SEEK_CUR));
    note("frames", draws);
    draws = 0;
    swaps_begun++;
    while (is_held && swaps_allowed < swaps_begun) usleep(500);
    if (!is_held) usleep(16000);
    return 1;
}

static void await_swap(void) {
    while (swaps_begun <= swaps_allowed) usleep(500);
}

// Only for a screen that moves.
static void hold(void) {
    clock_ns = real_ns() + clock_offset_ns;
    swaps_allowed = swaps_begun;
    is_held = 1;
    await_swap();
}

static void step(void) { clock_ns += 1000000000 / 60, swaps_allowed++, await_swap(); }
static void release(void) { clock_offset_ns = clock_ns - real_ns(), is_held = 0; }
static void mark(void) { note("marks", swaps_begun); }

SUCCEEDS(eglBindTexImage) SUCCEEDS(eglCopyBuffers) SUCCEEDS(eglCreateContext) SUCCEEDS(eglCreatePbufferSurface)
SUCCEEDS(eglCreatePixmapSurface) SUCCEEDS(eglCreateWindowSurface) SUCCEEDS(eglDestroyContext)
SUCCEEDS(eglDestroySurface) SUCCEEDS(eglGetConfigAttrib) SUCCEEDS(eglGetConfigs) SUCCEEDS(eglGetCurrentContext)
SUCCEEDS(eglGetCurrentDisplay) SUCCEEDS(eglGetCurrentSurface) SUCCEEDS(eglGetDisplay) SUCCEEDS(eglGetError)
SUCCEEDS(eglInitialize) SUCCEEDS(eglMakeCurrent) SUCCEEDS(eglQueryContext) SUCCEEDS(eglQueryString)
SUCCEEDS(eglQuerySurface) SUCCEEDS(eglReleaseTexImage) SUCCEEDS(eglSurfaceAttrib) SUCCEEDS(eglSwapInterval)
SUCCEEDS(eglTerminate) SUCCEEDS(eglWaitGL) SUCCEEDS(eglWaitNative)
SUCCEEDS(AAssetManager_fromJava) SUCCEEDS(AAssetManager_open) SUCCEEDS(AAsset_close)
SUCCEEDS(AAsset_getLength64) SUCCEEDS(AAsset_read)

// JNI. Each method of Services.java is a file in methods/ that holds its signature.
// It answers with the UTF-16 text or the bytes in answers/, and what it is told goes to calls/.
// One whose name starts with "take" gives its answer once.

typedef struct { size_t bytes; uint16_t units[1 << 16]; } String;
static String string;
static char method[64];
static int local_frames, takes_string;
static Any env_table[240], env = env_table, vm_table[8], vm = vm_table;

static const char *method_path(const char *folder) {
    static char path[128];
    return snprintf(path, sizeof path, "%s/%s", folder, method), path;
}

static FILE *method_file(const char *folder, const char *mode) {
    FILE *file = fopen(method_path(folder), mode);
    require(file != 0, "cannot open", method_path(folder));
    return file;
}

static int attach(Any self, Any *out) { return *out = &env, 0; }
static Any same_object(Any self, Any object) { return object; }
static int push_frame(void) { return require(++local_frames == 1, "a local frame leaked after", method), 0; }
static long pop_frame(void) { return --local_frames; }
static int string_length(Any self, String *text) { return text->bytes / 2; }
static int array_length(Any self, String *array) { return array->bytes; }

static void array_region(Any self, String *array, int from, int count, char *out) {
    memcpy(out, (char *)array->units + from, count);
}

static void string_region(Any self, String *text, int from, int count, uint16_t *out) {
    memcpy(out, text->units + from, count * 2);
}

static String *new_string(Any self, const uint16_t *units, int count) {
    memcpy(string.units, units, string.bytes = count * 2);
    return &string;
}

static Any find_method(Any self, Any class, const char *name, const char *signature) {
    char known[128] = "";
    snprintf(method, sizeof method, "%s", name);
    FILE *file = method_file("methods", "r");
    require(fgets(known, sizeof known, file) && !strcmp(known, signature), "wrong signature for", name);
    require(local_frames == 1, "references leak from", name);
    takes_string = signature[1] != ')';
    return fclose(file), method;
}

static void call_for_nothing(Any self, Any object, Any id, String *text) {
    FILE *file = method_file("calls", "w");
    if (takes_string) fwrite(text->units, 1, text->bytes, file);
    fclose(file);
}

static String *call_for_object(Any self, Any object, Any id, String *text) {
    int is_taken = !strncmp(method, "take", 4);
    if (takes_string) call_for_nothing(self, object, id, text);
    if (is_taken && access(method_path("answers"), F_OK)) return 0;
    FILE *file = method_file("answers", "r");
    string.bytes = fread(string.units, 1, sizeof string.units, file);
    if (is_taken) unlink(method_path("answers"));
    return fclose(file), &string;
}

static Any find_command(Any library, const char *name) {
    if (!strcmp(name, "hold")) return hold;
    if (!strcmp(name, "step")) return step;
    if (!strcmp(name, "release")) return release;
    if (!strcmp(name, "mark")) return mark;
    return dlsym(library, name);
}

// Each line of input names a native method or one of our commands, with then three integers and two floats.
int run_phone(const char *path) {
    vm_table[4] = attach;
    env_table[17] = env_table[228] = zero; // ExceptionClear and ExceptionCheck
    env_table[19] = push_frame, env_table[20] = pop_frame;
    env_table[21] = env_table[31] = same_object; // NewGlobalRef and GetObjectClass
    env_table[33] = find_method, env_table[34] = call_for_object, env_table[61] = call_for_nothing;
    env_table[163] = new_string, env_table[164] = string_length, env_table[220] = string_region;
    env_table[171] = array_length, env_table[200] = array_region;

    Any library = dlopen(path, RTLD_NOW);
    require(library != 0, "cannot load the library:", dlerror());
    ((int (*)(Any, Any))dlsym(library, "JNI_OnLoad"))(&vm, 0);
    char name[128];
    long a, b, c;
    float x, y;
    while (scanf("%127s %ld %ld %ld %f %f", name, &a, &b, &c, &x, &y) == 6) {
        // On arm64, integers and floats fill separate registers, so one shape of call fits them all.
        void (*native)(Any, Any, long, long, long, float, float) = find_command(library, name);
        require(native != 0, "the library does not export", name);
        native(&env, 0, a, b, c, x, y);
    }
    _exit(0);
}
