// The fork server of C and C++, compiled as whichever the program is. It is a shared library, for
// two reasons: its constructor runs before the program's static initialisers, so every run makes
// those afresh; and a global called `read` or `pipe` cannot take the place of the C library's.
//
// It never allocates between runs, so each of them meets the same heap.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __cplusplus
#include <iostream>
#define EXPORT extern "C"
#else
#define EXPORT
#endif

#ifdef __APPLE__
#define MAXRSS_PER_KILOBYTE 1024
#else
#define MAXRSS_PER_KILOBYTE 1
#endif

static int requests, replies, input, answer;
static char request[1 << 16], *cursor;
static pid_t worker;

static int receive(void) {
    for (size_t size = 0; size == 0 || request[size - 1] != '\n';) {
        ssize_t got = read(requests, request + size, sizeof request - size);
        if (got <= 0) return 0;
        size += got;
    }
    cursor = request;
    return 1;
}

// The next word of the request, turned from hexadecimal into text where it stands.
static char* next_text(void) {
    char *text = ++cursor, *end = text;
    for (; *cursor > ' '; cursor += 2) {
        char digits[] = {cursor[0], cursor[1], 0};
        *end++ = strtol(digits, 0, 16);
    }
    *end = 0;
    return text;
}

static void reply(const char* how, int code, const struct rusage* usage) {
    double seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec +
                     (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
    char line[128];
    int size = snprintf(line, sizeof line, "%s %d %f %ld 0 \n", how, code, seconds,
                        usage->ru_maxrss / MAXRSS_PER_KILOBYTE);
    if (write(replies, line, size) != size) _exit(0);
}

static void begin(int argc, char** argv) {
    worker = getpid();
    setpgid(0, 0);
    close(requests);
    close(replies);
    double seconds = strtod(cursor, &cursor);
    struct itimerval timer = {{0, 0}, {(time_t)seconds, (int)((seconds - (long)seconds) * 1e6)}};
    setitimer(ITIMER_PROF, &timer, 0);
    alarm(strtol(cursor, &cursor, 10));  // In case darkgrid itself is killed.
    const char* seeding = next_text();
    if (*seeding) {
        setenv("DARKGRID_SEEDING", seeding, 1);
        void* volatile skipped = malloc(atol(seeding) % 8000 * 16);  // For a seed that is an address.
    }
    for (int at = 1; at < argc; ++at) argv[at] = next_text();
    cursor = 0;
}

// Returns only in a child, which goes on to the program's initialisers and then to main.
__attribute__((constructor)) static void serve(int argc, char** argv) {
    const char* pipes = getenv("DARKGRID_PIPES");
    if (!pipes) return;  // This is a plain run.
#ifdef __cplusplus
    static std::ios_base::Init streams;  // Which the children then need not set up.
#endif
    if (sscanf(pipes, "%d %d %d %d", &requests, &replies, &input, &answer) != 4) _exit(2);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    reply("ready", 0, &usage);
    while (receive()) {
        pid_t child = fork();
        if (child == 0) {
            begin(argc, argv);
            return;
        }
        int status;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("darkgrid: fork");
            _exit(2);
        }
        kill(-child, SIGKILL);  // Whatever it left running.
        if (WIFSIGNALED(status)) reply("signal", WTERMSIG(status), &usage);
        else reply("exit", WEXITSTATUS(status), &usage);
    }
    _exit(0);
}

// The rest is for call.h. It reads the arguments and writes the result, both in JSON.

// Returns the next letter that is no space or comma. The first call reads the input.
static char peek(void) {
    struct stat file;
    if (!cursor) {
        fstat(input, &file);
        cursor = (char*)calloc(file.st_size + 1, 1);
        if (pread(input, cursor, file.st_size, 0) != file.st_size) _exit(2);
    }
    cursor += strspn(cursor, " ,\r\n");
    return *cursor;
}

// Returns whether `word` comes next, and if so moves past it.
EXPORT int darkgrid_take(const char* word) {
    if (!peek()) _exit(2);
    if (strncmp(cursor, word, strlen(word))) return 0;
    cursor += strlen(word);
    return 1;
}

EXPORT long long darkgrid_integer(void) {
    if (!strchr("-0123456789", peek())) _exit(2);
    return strtoll(cursor, &cursor, 10);
}

EXPORT double darkgrid_real(void) {
    if (!strchr("-0123456789", peek())) _exit(2);
    return strtod(cursor, &cursor);
}

// Undoes the escapes where the string stands. Only control characters come as \u00XX.
EXPORT const char* darkgrid_string(unsigned long* length) {
    if (!darkgrid_take("\"")) _exit(2);
    char *text = cursor, *end = cursor;
    while (*cursor != '"') {
        char letter = *cursor++;
        if (letter == '\\') {
            const char *escapes = "bfnrt", *known = strchr(escapes, letter = *cursor++);
            if (letter == 'u') {
                char digits[] = {cursor[2], cursor[3], 0};
                letter = strtol(digits, 0, 16);
                cursor += 4;
            } else if (known) {
                letter = "\b\f\n\r\t"[known - escapes];
            }
        }
        *end++ = letter;
    }
    ++cursor;
    *length = end - text;
    return text;
}

static FILE* result(void) {
    static FILE* file;
    if (!file && getpid() != worker) _exit(0);  // It is a process that the solution forked.
    return file ? file : (file = fdopen(answer, "w"));
}

EXPORT void darkgrid_put(const char* word) { fputs(word, result()); }

EXPORT void darkgrid_put_integer(long long value) { fprintf(result(), "%lld", value); }

EXPORT void darkgrid_put_real(double value) { fprintf(result(), "%.16g", value); }

EXPORT void darkgrid_put_string(const char* text, unsigned long length) {
    fputc('"', result());
    for (const char* end = text + length; text != end; ++text) {
        if (*text == '"' || *text == '\\') fputc('\\', result());
        if ((unsigned char)*text < ' ') fprintf(result(), "\\u%04x", *text);
        else fputc(*text, result());
    }
    fputc('"', result());
}

// A newline after the result shows that it is whole.
EXPORT void darkgrid_finish(void) {
    darkgrid_put("\n");
#ifdef __cplusplus
    std::cout.flush();
#endif
    fflush(0);
    _exit(0);
}
