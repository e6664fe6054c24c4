# verdict: MLE
# mistake: none
# fault: Keeps a copy of the string for each pair of letters that it peels off.
def goodness(word):
    layers = []
    while len(word) > 1:
        layers.append(word)
        word = word[1:-1]
    return sum(1 for layer in layers if layer[0] != layer[-1])


for x in range(int(input())):
    N, K = [int(v) for v in input().split()]
    y = abs(goodness(input().strip()) - K)
    print(f"Case #{x + 1}: {y}")
