from collections import Counter

from shared_rules.rng import Rng


def test_it_carries_on_from_its_state():
    rng = Rng(5)
    rng.below(10)
    twin = Rng(rng.state)
    assert [rng.below(1000) for _ in range(9)] == [twin.below(1000) for _ in range(9)]


def test_it_is_even_within_a_seed_and_across_neighbouring_seeds():
    rng = Rng(0)
    for draws in (
        [rng.below(4) for _ in range(4000)],
        [Rng(seed).below(4) for seed in range(4000)],
    ):
        assert all(900 < count < 1100 for count in Counter(draws).values())


def test_its_state_is_a_small_integer_on_the_pico():
    rng = Rng(2**40 - 1)
    assert all(0 <= rng.fork().state < 2**30 for _ in range(5000))
