// The main of the usual stress loop: reads one case, prints one verdict.
#include <iostream>

#include "../examples/right/rows.cpp"

int main() {
    size_t rows;
    cin >> rows;
    vector<string> field(rows), moves(1);
    for (string& row : field) cin >> row;
    cin >> moves[0];
    cout << GameInDarknessDiv2().check(field, moves) << '\n';
}
