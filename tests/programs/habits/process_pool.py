# A multiprocessing pool, which pickles a function by its name in __main__.
from multiprocessing import Pool
def part(words):
    return sum(map(int, words))
if __name__ == "__main__":
    input()
    a = input().split()
    with Pool(2) as pool:
        print(sum(pool.map(part, [a[::2], a[1::2]])))
