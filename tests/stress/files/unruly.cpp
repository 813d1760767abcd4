// The first chunk's length picks a way to misbehave: see tests/stress/test_running.py.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int dive(int depth) {
    volatile char frame[1000] = {};
    return depth ? dive(depth - 1) + frame[0] : 0;
}

struct GameInDarknessDiv2 {
    string check(vector<string> field, vector<string> moves) {
        switch (moves[0].size()) {
            case 2: for (volatile int spin = 0;; spin = spin + 1) {}
            case 3: sleep(600); break;
            case 4: for (;;) puts("flood flood flood flood flood flood flood flood");
            case 5: exit(0);
            case 6: while (getchar() != EOF) {} break;
            case 7:
                if (fork() == 0) sleep(600);
                if (system("setsid sleep 600 &")) abort();
                break;
            case 8: field.at(99); break;
            case 9: for (vector<string> kept;;) kept.push_back(string(1 << 20, 'x'));
            case 10: dive(1 << 30); break;
            case 11: dive(20000); break;
            case 12: puts("thinking"), fputs("Alice wins\n", stderr); break;
        }
        return "Bob wins";
    }
};
