# Changes state held by library modules, on the assumption that the process is fresh.
import builtins, decimal, gc, string
gc.disable()
decimal.getcontext().prec -= 14
string.digits += "-"
assert len(string.digits) == 11
builtins.total = getattr(builtins, "total", decimal.Decimal(0))
input()
for word in input().split():
    builtins.total += decimal.Decimal(word)
print(total)
