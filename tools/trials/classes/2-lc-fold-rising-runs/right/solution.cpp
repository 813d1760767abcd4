/**
 * Definition for singly-linked list.
 * struct ListNode {
 *     int val;
 *     ListNode *next;
 *     ListNode() : val(0), next(nullptr) {}
 *     ListNode(int x) : val(x), next(nullptr) {}
 *     ListNode(int x, ListNode *next) : val(x), next(next) {}
 * };
 */
class Solution {
public:
    ListNode* foldRuns(ListNode* head) {
        for (ListNode* run = head; run; run = run->next) {
            int last = run->val;
            while (run->next && run->next->val > last) {
                last = run->next->val;
                run->val += run->next->val;
                run->next = run->next->next;
            }
        }
        return head;
    }
};
