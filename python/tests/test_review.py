import pytest

import ghostlight


def test_a_review_tells_what_a_reading_was_worth():
    game = ghostlight.create_game("ghost-buster", noise="exact", sandbox={"width": 2, "height": 1})
    game.step("sense 0 0")
    review = game.review()
    # An exact reading tells two equally likely cells apart, which is one bit.
    assert (review.turns[0].expected_bits, review.turns[0].gained_bits) == (1, 1)
    assert review.moments == []


def test_a_game_with_no_review_says_so():
    with pytest.raises(ghostlight.InputError, match="Outwit has no review"):
        ghostlight.create_game("outwit").review()
