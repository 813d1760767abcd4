class Solution:
    def foldRuns(self, head):
        runs = []
        while head:
            if not runs or head.val <= runs[-1][-1]:
                runs.append([])
            runs[-1].append(head.val)
            head = head.next
        result = None
        for run in reversed(runs):
            result = ListNode(sum(run), result)  # noqa: F821
        return result
