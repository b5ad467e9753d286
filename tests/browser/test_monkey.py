from tests.browser.monkey import WEIGHTS, let_loose


def test_mixed_inputs_never_break_the_page_or_lose_a_game(new_player):
    first = new_player(has_touch=True, service_workers="allow")
    monkey = let_loose(first, new_player(beside=first), inputs=1200, seed=1)
    assert set(monkey.sent) == set(WEIGHTS)
    assert monkey.finished
