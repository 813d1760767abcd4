// What LeetCode puts before a solution. A file that defines one of the structs keeps its own.

using namespace std;

#ifndef DARKGRID_OWN_ListNode
struct ListNode {
    int val;
    ListNode* next;
    ListNode(int value = 0, ListNode* rest = 0) : val(value), next(rest) {}
};
#endif

#ifndef DARKGRID_OWN_TreeNode
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0, TreeNode* low = 0, TreeNode* high = 0) : val(value), left(low), right(high) {}
};
#endif
