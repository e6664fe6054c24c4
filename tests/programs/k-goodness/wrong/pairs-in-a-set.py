# verdict: WA
# mistake: none
# fault: Collects the pairs in a set, so a pair of letters that recurs scores once.
def goodness(word):
    pairs = {(word[i], word[-1 - i]) for i in range(len(word) // 2)}
    return sum(1 for a, b in pairs if a != b)


for x in range(int(input())):
    N, K = [int(v) for v in input().split()]
    y = abs(goodness(input().strip()) - K)
    print(f"Case #{x + 1}: {y}")
