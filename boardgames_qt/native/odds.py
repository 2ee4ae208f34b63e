"""For kernels, which may not call `exp`: one system's rounds differently from another's."""


def chance_of(score: float) -> float:
    """The logistic function by arithmetic alone."""
    power = 1 - max(-30.0, min(30.0, score)) / 2**20
    for _ in range(20):
        power *= power
    return 1 / (1 + power)
