/* Follows a class in its translation unit, after an #undef for each word used here.
   It includes nothing, since a header would clash with the file's globals, and it is C++98. */

extern "C" const char* darkgrid_word();
extern "C" int darkgrid_number();
extern "C" void darkgrid_answer(const char*, unsigned long);

static ::std::vector< ::std::string> darkgrid_strings() {
    ::std::vector< ::std::string> strings(darkgrid_number());
    for (unsigned at = 0; at < strings.size(); ++at) strings[at] = ::std::string(darkgrid_word());
    return strings;
}

int main() {
    ::std::vector< ::std::string> first = darkgrid_strings(), second = darkgrid_strings();
    /* Static, so that its members start at zero and a big one does not fill the stack. */
    static DARKGRID_CLASS solution;
    ::std::string answer = solution.DARKGRID_METHOD(first, second);
    darkgrid_answer(answer.data(), answer.size());
}
