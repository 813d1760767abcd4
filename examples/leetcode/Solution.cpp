// The largest sum of k neighbouring numbers. It has one mistake.
class Solution {
public:
    int bestWindow(vector<int>& nums, int k) {
        int sum = 0, best = 0;
        for (int i = 0; i < (int)nums.size(); i++) {
            sum += nums[i] - (i >= k ? nums[i - k] : 0);
            if (i + 1 >= k) best = max(best, sum);
        }
        return best;
    }
};
