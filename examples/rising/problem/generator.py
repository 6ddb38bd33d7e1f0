"""A generator: it takes a seed as its argument, and prints one input."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, random.choice([5, 20, 100]))
largest = random.choice([10, 100, 10**9])
print(count)
print(*(random.randint(1, largest) for _ in range(count)))
