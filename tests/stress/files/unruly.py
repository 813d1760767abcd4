# The first chunk's length picks a way to misbehave: see tests/stress/test_running.py.
import os
import sys
import time


def dive(depth):
    return depth and dive(depth - 1) + 1


class GameInDarknessDiv2:
    def check(self, field, moves):
        way, kept = len(moves[0]), []
        while way == 2:
            pass
        if way == 3:
            time.sleep(600)
        while way == 4:
            print("flood " * 8)
        if way == 5:
            sys.exit(0)
        if way == 6:
            sys.stdin.read()
        if way == 7:
            if os.fork() == 0:
                time.sleep(600)
            os.system("setsid sleep 600 &")
        if way == 8:
            return field[99]
        while way == 9:
            kept.append(b"x" * 2**20)
        if way in (10, 11):
            dive(2**30 if way == 10 else 5000)
        if way == 12:
            print("thinking")
            sys.stderr.write("Alice wins\n")
        return "Bob wins"
