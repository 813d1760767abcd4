// Darkness on a bitboard of where Bob can be: one 64-bit word a row, in a loop that the compiler
// vectorises. Build with -O3 -march=native.

#include <algorithm>
#include <cstdint>
#include <utility>

namespace {

using Word = std::uint64_t;

constexpr int kRows = 52;  // The largest field, rounded up to whole vectors of four words.
constexpr int kPad = 8;    // Empty rows above and below: a cache line, so that row 0 is aligned.

// Bob's step. The fixed row count lets the compiler unroll the loop and leave no remainder.
inline void spread(const Word* __restrict now, const Word* __restrict open, Word* __restrict next) {
    for (int r = 0; r < kRows; ++r) {
        next[r] = (now[r - 1] | now[r + 1] | now[r] << 1 | now[r] >> 1) & open[r];
    }
}

}  // namespace

extern "C" int bob_wins(const char* const* field, int rows, const char* const* moves, int chunks) {
    alignas(64) Word open[kRows] = {};
    alignas(64) Word even[kPad + kRows + kPad] = {}, odd[kPad + kRows + kPad] = {};
    Word *now = even + kPad, *next = odd + kPad;
    int alice_row = 0, alice_col = 0;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; field[r][c]; ++c) {
            const char cell = field[r][c];
            open[r] |= Word{cell != '#'} << c;
            if (cell == 'B') now[r] = Word{1} << c;
            if (cell == 'A') alice_row = r, alice_col = c;
        }
    }

    for (int chunk = 0; chunk < chunks; ++chunk) {
        for (const char* move = moves[chunk]; *move; ++move) {
            alice_row += (*move == 'D') - (*move == 'U');
            alice_col += (*move == 'R') - (*move == 'L');
            const Word safe = ~(Word{1} << alice_col);
            now[alice_row] &= safe;  // She steps on him,
            spread(now, open, next);
            next[alice_row] &= safe;  // and he may not step on her.
            std::swap(now, next);
        }
        // An empty board stays empty, so one look a chunk is enough.
        if (std::all_of(now, now + rows, [](Word row) { return row == 0; })) return 0;
    }
    return 1;
}
