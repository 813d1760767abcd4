/* Reads a method's arguments and writes its result. It follows the class in its translation unit,
   after an #undef for each word used here. It includes nothing, since a header would clash with
   the file's globals, and it is C++98. The functions that it declares first are in server.c. */

extern "C" {
int darkgrid_take(const char* word);
long long darkgrid_integer();
double darkgrid_real();
const char* darkgrid_string(unsigned long* length);
void darkgrid_put(const char* word);
void darkgrid_put_integer(long long);
void darkgrid_put_real(double);
void darkgrid_put_string(const char*, unsigned long length);
void darkgrid_finish();
}

inline void darkgrid_read(int& value) { value = darkgrid_integer(); }
inline void darkgrid_read(long& value) { value = darkgrid_integer(); }
inline void darkgrid_read(long long& value) { value = darkgrid_integer(); }
inline void darkgrid_read(unsigned& value) { value = darkgrid_integer(); }
inline void darkgrid_read(float& value) { value = darkgrid_real(); }
inline void darkgrid_read(double& value) { value = darkgrid_real(); }
inline void darkgrid_read(bool& value) { value = darkgrid_take("true") || !darkgrid_take("false"); }
inline void darkgrid_read(char& value) {
    unsigned long length;
    value = *darkgrid_string(&length);
}

inline void darkgrid_write(int value) { darkgrid_put_integer(value); }
inline void darkgrid_write(long value) { darkgrid_put_integer(value); }
inline void darkgrid_write(long long value) { darkgrid_put_integer(value); }
inline void darkgrid_write(unsigned value) { darkgrid_put_integer(value); }
inline void darkgrid_write(unsigned long value) { darkgrid_put_integer(value); }
inline void darkgrid_write(unsigned long long value) { darkgrid_put_integer(value); }
inline void darkgrid_write(float value) { darkgrid_put_real(value); }
inline void darkgrid_write(double value) { darkgrid_put_real(value); }
inline void darkgrid_write(long double value) { darkgrid_put_real(value); }
inline void darkgrid_write(bool value) { darkgrid_put(value ? "true" : "false"); }
inline void darkgrid_write(char value) { darkgrid_put_string(&value, 1); }
inline void darkgrid_write(const char* text) { darkgrid_put_string(text, __builtin_strlen(text)); }
inline void darkgrid_write(char* text) { darkgrid_put_string(text, __builtin_strlen(text)); }

#ifdef DARKGRID_NODES
inline void darkgrid_read(ListNode*& head) {
    darkgrid_take("[");
    ListNode** end = &(head = 0);
    for (; !darkgrid_take("]"); end = &(*end)->next) *end = new ListNode(darkgrid_integer());
}

inline void darkgrid_write(ListNode* node) {
    darkgrid_put("[");
    for (; node; node = node->next) {
        darkgrid_write(node->val);
        if (node->next) darkgrid_put(",");
    }
    darkgrid_put("]");
}

/* A tree is written level by level, with null for a missing child. */
inline void darkgrid_read(TreeNode*& root) {
    darkgrid_take("[");
    ::std::vector<TreeNode**> places(1, &(root = 0));
    for (unsigned long at = 0; !darkgrid_take("]"); ++at) {
        if (darkgrid_take("null")) continue;
        TreeNode* node = *places[at] = new TreeNode(darkgrid_integer());
        places.push_back(&node->left);
        places.push_back(&node->right);
    }
}

inline void darkgrid_write(TreeNode* root) {
    ::std::vector<TreeNode*> nodes(1, root);
    for (unsigned long at = 0; at < nodes.size(); ++at) {
        if (TreeNode* node = nodes[at]) {
            nodes.push_back(node->left);
            nodes.push_back(node->right);
        }
    }
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    darkgrid_put("[");
    for (unsigned long at = 0; at < nodes.size(); ++at) {
        if (at) darkgrid_put(",");
        if (nodes[at]) darkgrid_write(nodes[at]->val);
        else darkgrid_put("null");
    }
    darkgrid_put("]");
}
#endif

/* Anything else is a string or a vector. Only a string has a `traits_type`. */
template <class sequence> void darkgrid_read(sequence&);
template <class sequence> void darkgrid_write(const sequence&);

template <class text> void darkgrid_read_sequence(text& value, typename text::traits_type*) {
    unsigned long length;
    const char* letters = darkgrid_string(&length);
    value.assign(letters, length);
}

template <class list> void darkgrid_read_sequence(list& items, ...) {
    darkgrid_take("[");
    while (!darkgrid_take("]")) {
        typename list::value_type item;
        darkgrid_read(item);
        items.push_back(item);
    }
    list(items).swap(items);  /* With no spare room, a sanitizer sees a read past the end. */
}

template <class text> void darkgrid_write_sequence(const text& value, typename text::traits_type*) {
    darkgrid_put_string(value.data(), value.size());
}

template <class list> void darkgrid_write_sequence(const list& items, ...) {
    darkgrid_put("[");
    for (typename list::const_iterator at = items.begin(); at != items.end(); ++at) {
        if (at != items.begin()) darkgrid_put(",");
        darkgrid_write(typename list::value_type(*at));
    }
    darkgrid_put("]");
}

template <class sequence> void darkgrid_read(sequence& value) { darkgrid_read_sequence(value, 0); }
template <class sequence> void darkgrid_write(const sequence& value) {
    darkgrid_write_sequence(value, 0);
}
