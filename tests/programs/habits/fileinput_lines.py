# Reads with fileinput, which looks at sys.argv and keeps state in its module.
import fileinput
for line in fileinput.input():
    if fileinput.lineno() == 2:
        print(sum(map(int, line.split())))
        break
