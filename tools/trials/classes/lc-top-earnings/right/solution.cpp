class Solution {
public:
    long long topEarnings(vector<int>& nums, int k) {
        long long cur = accumulate(nums.begin(), nums.begin() + k, 0LL), best = cur;
        for (int i = k; i < nums.size(); i++) {
            cur += nums[i] - nums[i - k];
            best = max(best, cur);
        }
        return best;
    }
};
