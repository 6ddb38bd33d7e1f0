# It lifts the recursion limit, and never returns.
import sys


def walk(step):
    return walk(step + 1) + 1


sys.setrecursionlimit(10**9)
walk(0)
