"""A solution with a usual mistake, to try `upsolve judge` on."""
for case in range(int(input())):
    length, goal = map(int, input().split())
    letters = input()
    score = sum(letters[i] != letters[-1 - i] for i in range(length // 2))
    print(f"Case #{case + 1}: {goal - score}")
