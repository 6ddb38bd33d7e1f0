"""The validator: it exits with 0 only if the input is legal. Every input that is shown has passed it."""

import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d*\n[1-9]\d*( [1-9]\d*)*\n", text), "two lines of positive numbers"
count, *numbers = map(int, text.split())
assert count == len(numbers) <= 100_000, "N numbers, with N up to 100,000"
assert max(numbers) <= 10**9, "each number is at most 10^9"
