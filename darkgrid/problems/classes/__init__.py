"""Problems whose solutions are classes, as on LeetCode and TopCoder.

Such a problem is made of a user's programs like any other. Its input is the arguments of one
method in JSON, one on each line, and its output is the method's result in JSON.
"""
