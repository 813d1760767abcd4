class ListNode {
    int val;
    ListNode next;
    ListNode() {}
    ListNode(int value) { val = value; }
    ListNode(int value, ListNode rest) { val = value; next = rest; }
}

class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode() {}
    TreeNode(int value) { val = value; }
    TreeNode(int value, TreeNode low, TreeNode high) { val = value; left = low; right = high; }
}

class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
