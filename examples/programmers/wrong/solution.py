def solution(scores, cut):
    passed = 0
    for score in scores:
        if score > cut:
            passed += 1
    return passed
