#include <bits/stdc++.h>
using namespace std;
int test;
int reject(string why) { cerr << "test " << test << ": " << why << endl; return 1; }
int main(int, char **argv) {
    ifstream in(argv[1]);
    ofstream out(argv[2]);
    int t; in >> t;
    cout << t << endl;
    for (test = 1; test <= t; test++) {
        int n, k, l, r; string s, op;
        in >> n >> k >> s;
        cout << n << " " << k << endl;
        for (int used = 0;; used++) {
            if (!(cin >> op >> l) || (op != "?" && op != "!") || l < 1 || l > n) return reject("bad or missing line");
            if (op == "!") {
                if (s[l - 1] != '1' || count(s.begin(), s.begin() + l, '1') != k) return reject("wrong bulb " + to_string(l));
                out << used << endl;
                break;
            }
            if (!(cin >> r) || r < l || r > n) return reject("bad range");
            if (used == 10) return reject("too many questions");
            cout << count(s.begin() + l - 1, s.begin() + r, '1') << endl;
        }
    }
}
