// Mistake: takes a subtree whose best sum is 0 for a missing child.
/**
 * Definition for a binary tree node.
 * struct TreeNode {
 *     int val;
 *     TreeNode *left;
 *     TreeNode *right;
 *     TreeNode() : val(0), left(nullptr), right(nullptr) {}
 *     TreeNode(int x) : val(x), left(nullptr), right(nullptr) {}
 *     TreeNode(int x, TreeNode *left, TreeNode *right) : val(x), left(left), right(right) {}
 * };
 */
class Solution {
public:
    int cheapestDescent(TreeNode* root) {
        if (!root) return 0;
        int l = cheapestDescent(root->left), r = cheapestDescent(root->right);
        if (!l || !r) return root->val + l + r;
        return root->val + min(l, r);
    }
};
