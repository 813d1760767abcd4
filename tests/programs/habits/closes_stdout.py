# Reconfigures, rewraps and finally closes the standard streams.
import io, sys
sys.stdin.reconfigure(encoding="ascii")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
next(sys.stdin)
print(sum(map(int, next(sys.stdin).split())))
sys.stdin.close()
sys.stdout.close()
