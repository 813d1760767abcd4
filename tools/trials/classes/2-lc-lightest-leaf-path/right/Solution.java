/**
 * Definition for a binary tree node.
 * public class TreeNode {
 *     int val;
 *     TreeNode left;
 *     TreeNode right;
 *     TreeNode(int val) { this.val = val; }
 * }
 */
class Solution {
    public int lightestPath(TreeNode root) {
        return walk(root, 1);
    }

    private int walk(TreeNode node, int level) {
        if (node == null) return 0;
        int own = node.val * level;
        int left = walk(node.left, level + 1);
        int right = walk(node.right, level + 1);
        if (node.left == null || node.right == null) return own + left + right;
        return own + Math.min(left, right);
    }
}
