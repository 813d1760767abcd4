// Mistake: the prefix function falls back only once after a mismatch.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    int n = s.size();
    vector<int> border(n);
    for (int i = 1; i < n; i++) {
        int j = border[i - 1];
        if (j > 0 && s[i] != s[j]) j = border[j - 1];
        if (s[i] == s[j]) j++;
        border[i] = j;
    }
    cout << n + (k - 1) * (n - border[n - 1]) << "\n";
}
