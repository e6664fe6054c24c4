"""The largest sum of a run of one or more values, by trying every run."""
from itertools import accumulate

for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    print(max(max(accumulate(a[first:])) for first in range(n)))
