from types import SimpleNamespace

from ghostlight._guest.tables import remembering


def test_an_answer_is_built_once():
    asked = []

    def distance(a, b):
        asked.append((a, b))
        return abs(a - b)

    remembered = remembering(distance)
    assert [remembered(1, 1), remembered(1, 4), remembered(1, 1), remembered(1, 4)] == [0, 3, 0, 3]
    assert asked == [(1, 1), (1, 4)]


def test_changing_an_answer_does_not_change_the_next():
    neighbors = remembering(lambda tile: [("right", tile + 1)])
    for _ in range(2):
        neighbors(1).append(("stop", 1))
    assert neighbors(1) == [("right", 2)]

    ghosts = remembering(lambda: [SimpleNamespace(tile=3)])
    ghosts()[0].tile = 4
    assert ghosts()[0].tile == 3


def test_a_list_may_be_an_argument():
    assert remembering(sum)([1, 2]) == 3
