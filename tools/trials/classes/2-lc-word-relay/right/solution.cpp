class Solution {
public:
    int longestRelay(vector<string>& words) {
        vector<int> ending(26, 0);
        int best = 0;
        for (const string& w : words) {
            int length = ending[w.front() - 'a'] + w.size();
            int last = w.back() - 'a';
            ending[last] = max(ending[last], length);
            best = max(best, length);
        }
        return best;
    }
};
