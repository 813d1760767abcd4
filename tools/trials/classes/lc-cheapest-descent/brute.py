class Solution:
    def cheapestDescent(self, root: Optional[TreeNode]) -> int:
        q = [(root, root.val)]
        for node, s in q:
            q += [(c, s + c.val) for c in (node.left, node.right) if c]
        return min(s for node, s in q if not node.left and not node.right)
