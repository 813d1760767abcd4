class Solution {
public:
    long long minRaiseCost(vector<int>& heights, vector<int>& price) {
        long long total = 0;
        int tallest = 0;
        for (int i = 0; i < (int)heights.size(); i++) {
            tallest = max(tallest, heights[i]);
            total += 1LL * (tallest - heights[i]) * price[i];
        }
        return total;
    }
};
