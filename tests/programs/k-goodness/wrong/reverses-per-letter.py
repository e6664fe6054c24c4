# verdict: TLE
# mistake: none
# fault: Reverses the whole string again for each letter.
# line: 11
t = int(input())
for case in range(1, t + 1):
    n, k = map(int, input().split())
    s = input()
    score = 0
    for i in range(n // 2):
        if s[i] != list(reversed(s))[i]:
            score += 1
    print("Case #{}: {}".format(case, abs(k - score)))
