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

// The rest is for call.h: the lines of the input one by one, and the answer.

EXPORT const char* darkgrid_word(void) {
    struct stat file;
    if (!cursor) {
        fstat(input, &file);
        cursor = (char*)malloc(file.st_size);
        if (pread(input, cursor, file.st_size, 0) != file.st_size) _exit(2);
    }
    char* word = cursor;
    while (*cursor != '\n') ++cursor;
    *cursor++ = 0;
    return word;
}

EXPORT int darkgrid_number(void) { return atoi(darkgrid_word()); }

EXPORT void darkgrid_answer(const char* text, unsigned long length) {
    if (getpid() != worker) _exit(0);  // It is a process that the solution forked.
#ifdef __cplusplus
    std::cout.flush();
#endif
    fflush(0);
    _exit(write(answer, text, length) < 0 || write(answer, "\n", 1) < 0);
}
