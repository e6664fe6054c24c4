def solution(scores: list[int], cut: int) -> int:
    return len(scores) - len([score for score in scores if score < cut])
