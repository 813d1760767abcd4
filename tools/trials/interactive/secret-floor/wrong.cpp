// Mistake: l + r overflows int.
#include <bits/stdc++.h>
using namespace std;
int main() {
    int l = 1, r; cin >> r;
    while (l < r) {
        int m = (l + r) / 2;
        cout << "? " << m << endl;
        string s;
        if (!(cin >> s)) return 0;
        if (s == "YES") r = m; else l = m + 1;
    }
    cout << "! " << l << endl;
}
