// Darkness on a byte grid of where Bob can be: one pass over the board a round. Build with -O2.

#include <cstring>
#include <utility>

namespace {
constexpr int kSide = 52;  // The largest field and a border of wall.
}

extern "C" int bob_wins(const char* const* field, int rows, const char* const* moves, int chunks) {
    const int cols = static_cast<int>(std::strlen(field[0]));
    unsigned char open[kSide][kSide] = {}, grids[2][kSide][kSide] = {};
    auto now = grids[0], next = grids[1];
    int alice_row = 0, alice_col = 0;
    for (int r = 1; r <= rows; ++r) {
        for (int c = 1; c <= cols; ++c) {
            const char cell = field[r - 1][c - 1];
            open[r][c] = cell != '#';
            now[r][c] = cell == 'B';
            if (cell == 'A') alice_row = r, alice_col = c;
        }
    }

    for (int chunk = 0; chunk < chunks; ++chunk) {
        for (const char* move = moves[chunk]; *move; ++move) {
            alice_row += (*move == 'D') - (*move == 'U');
            alice_col += (*move == 'R') - (*move == 'L');
            now[alice_row][alice_col] = 0;   // She steps on him,
            open[alice_row][alice_col] = 0;  // and he may not step on her.
            unsigned char alive = 0;
            for (int r = 1; r <= rows; ++r) {
                for (int c = 1; c <= cols; ++c) {
                    const int near = now[r - 1][c] | now[r + 1][c] | now[r][c - 1] | now[r][c + 1];
                    alive |= next[r][c] = near & open[r][c];
                }
            }
            if (!alive) return 0;
            open[alice_row][alice_col] = 1;
            std::swap(now, next);
        }
    }
    return 1;
}
