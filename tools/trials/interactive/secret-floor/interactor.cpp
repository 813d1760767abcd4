#include <bits/stdc++.h>
using namespace std;
int reject(string why) { cerr << why << endl; return 1; }
int main(int, char **argv) {
    long long n, x, y;
    ifstream(argv[1]) >> n >> x;
    cout << n << endl;
    for (int used = 0;; used++) {
        string op;
        if (!(cin >> op >> y) || (op != "?" && op != "!")) return reject("expected ? y or ! x");
        if (y < 1 || y > n) return reject("floor " + to_string(y) + " is out of range");
        if (op == "!") {
            ofstream(argv[2]) << used << endl;
            return y == x ? 0 : reject("answered " + to_string(y) + ", expected " + to_string(x));
        }
        if (used == 31) return reject("too many questions");
        cout << (x <= y ? "YES" : "NO") << endl;
    }
}
