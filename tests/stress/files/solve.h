// A right answer for the files beside this one, in C++98 and without headers of its own.
template <class Strings>
const char* solve(const Strings& field, const Strings& moves) {
    unsigned long long floor[52] = {}, bob[52] = {};
    unsigned ar = 0, ac = 0;
    for (unsigned r = 1; r <= field.size(); r++)
        for (unsigned c = 0; c < field[0].size(); c++) {
            if (field[r - 1][c] != '#') floor[r] |= 1ULL << c;
            if (field[r - 1][c] == 'B') bob[r] |= 1ULL << c;
            if (field[r - 1][c] == 'A') ar = r, ac = c;
        }
    for (unsigned i = 0; i < moves.size(); i++)
        for (unsigned j = 0; j < moves[i].size(); j++) {
            ar += (moves[i][j] == 'D') - (moves[i][j] == 'U');
            ac += (moves[i][j] == 'R') - (moves[i][j] == 'L');
            bob[ar] &= ~(1ULL << ac);
            unsigned long long above = 0, any = 0;
            for (unsigned r = 1; r <= field.size(); r++) {
                unsigned long long row = bob[r];
                bob[r] = (above | bob[r + 1] | row << 1 | row >> 1) & floor[r];
                if (r == ar) bob[r] &= ~(1ULL << ac);
                above = row, any |= bob[r];
            }
            if (!any) return "Alice wins";
        }
    return "Bob wins";
}
