// Preloaded into a generator, so that all it could seed itself from follows DARKGRID_SEEDING:
// "SEED OVERRIDE". If OVERRIDE is 1 and the generator calls srand(42), SEED replaces the 42.

#include <stdint.h>
#include <stdlib.h>
#include <sys/types.h>
#include <time.h>

static uint64_t draws, ticks;
static int seeded;

static uint64_t seeding(int word) {
    char* text = getenv("DARKGRID_SEEDING");
    if (!text) return 0;
    uint64_t seed = strtoull(text, &text, 10);
    return word ? strtoull(text, 0, 10) : seed;
}

static uint64_t mixed(uint64_t x) {
    for (int round = 0; round < 3; ++round) x = (x ^ x >> 29) * 0x9E3779B97F4A7C15u + 1;
    return x >> 32;
}

static unsigned draw(void) { return mixed(seeding(0) << 32 ^ ++draws); }

// Each look at the clock moves it on by a millisecond, so that a timed loop ends.
int clock_gettime(clockid_t clock, struct timespec* now) {
    uint64_t nanoseconds = mixed(seeding(0)) + 1000000 * ticks++;
    now->tv_sec = 1000000000 + seeding(0) % 1000000000 + nanoseconds / 1000000000;
    now->tv_nsec = nanoseconds % 1000000000;
    return 0;
}

time_t time(time_t* place) {
    struct timespec now;
    clock_gettime(0, &now);
    return place ? *place = now.tv_sec : now.tv_sec;
}

int gettimeofday(struct timespec* now, void* zone) {  // A timeval has the same layout.
    clock_gettime(0, now);
    now->tv_nsec /= 1000;
    return 0;
}

clock_t clock(void) { return mixed(seeding(0)) % 1000 + 1000 * ticks++; }

pid_t getpid(void) { return 1 + mixed(seeding(0)) % 4000000; }

ssize_t getrandom(void* bytes, size_t count, unsigned flags) {
    for (size_t at = 0; at < count; ++at) ((char*)bytes)[at] = draw();
    return count;
}

void srand(unsigned seed) {
    seeded = 1;
    srandom(seeding(1) ? draw() : seed);
}

int rand(void) {
    if (!seeded) srand(1);
    return random();
}

// std::random_device, in libstdc++ and in libc++.
unsigned _ZNSt13random_device9_M_getvalEv(void* device) { return draw(); }
unsigned _ZNSt3__113random_deviceclEv(void* device) { return draw(); }
