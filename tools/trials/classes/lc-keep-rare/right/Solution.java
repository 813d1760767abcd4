/**
 * Definition for singly-linked list.
 * public class ListNode {
 *     int val;
 *     ListNode next;
 *     ListNode() {}
 *     ListNode(int val) { this.val = val; }
 *     ListNode(int val, ListNode next) { this.val = val; this.next = next; }
 * }
 */
class Solution {
    public ListNode keepRare(ListNode head, int k) {
        Map<Integer, Integer> cnt = new HashMap<>();
        for (ListNode p = head; p != null; p = p.next) cnt.merge(p.val, 1, Integer::sum);
        ListNode dummy = new ListNode(), tail = dummy;
        for (ListNode p = head; p != null; p = p.next)
            if (cnt.get(p.val) <= k) {
                tail.next = p;
                tail = p;
            }
        tail.next = null;
        return dummy.next;
    }
}
