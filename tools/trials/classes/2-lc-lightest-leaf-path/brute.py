class Solution:
    def lightestPath(self, root):
        totals = []
        paths = [[root]]
        while paths:
            path = paths.pop()
            children = [child for child in (path[-1].left, path[-1].right) if child]
            if not children:
                totals.append(sum(level * node.val for level, node in enumerate(path, 1)))
            paths.extend([*path, child] for child in children)
        return min(totals)
