#include <bits/stdc++.h>
using namespace std;
int main() {
    string s, t; cin >> s >> t;
    string z = t + "#" + s;
    vector<int> p(z.size());
    int ans = 0;
    for (int i = 1; i < (int)z.size(); i++) {
        int j = p[i - 1];
        while (j && z[i] != z[j]) j = p[j - 1];
        if (z[i] == z[j]) j++;
        p[i] = j;
        ans += i > (int)t.size() && j == (int)t.size();
    }
    cout << ans << endl;
}
