class Solution:
    def keepRare(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        a = []
        while head:
            a.append(head.val)
            head = head.next
        for x in reversed(a):
            if a.count(x) <= k:
                head = ListNode(x, head)
        return head
