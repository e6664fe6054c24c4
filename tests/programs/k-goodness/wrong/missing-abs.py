# verdict: WA
# mistake: missing-abs
# fault: Prints K less the score, which is negative when the score is too high.
t = int(input())
for case in range(1, t + 1):
    n, k = map(int, input().split())
    s = input()
    score = 0
    for i in range(n // 2):
        if s[i] != s[n - 1 - i]:
            score += 1
    print("Case #{}: {}".format(case, k - score))
