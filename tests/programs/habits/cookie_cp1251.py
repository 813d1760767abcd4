# A coding cookie, with bytes that are not UTF-8 in a comment and a string.
# -*- coding: cp1251 -*-
# сумма чисел
word = "ответ"
assert len(word) == 5 and ord(word[0]) == 0x43E
input()
print(sum(map(int, input().split())))
