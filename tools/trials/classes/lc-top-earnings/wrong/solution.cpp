// Mistake: accumulate starts from the int 0, so the first window overflows.
class Solution {
public:
    long long topEarnings(vector<int>& nums, int k) {
        long long cur = accumulate(nums.begin(), nums.begin() + k, 0), best = cur;
        for (int i = k; i < nums.size(); i++) {
            cur += nums[i] - nums[i - k];
            best = max(best, cur);
        }
        return best;
    }
};
