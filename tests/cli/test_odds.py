import pytest

TABLE = "odds", "--rules", "liars-dice", "--total", 20
MINE = "--mine", "6,6,2,3,4"


def test_the_odds_of_a_bid(dudo):
    assert dudo(*TABLE, *MINE, "--bid", "4x6", "--json").json == {
        "expected": 4.5,
        "at_least": pytest.approx(0.740378, abs=1e-6),
        "exactly": pytest.approx(0.272603, abs=1e-6),
    }
    assert (
        "At least: 74.0% Exactly: 27.3% Expected: 4.50" in dudo(*TABLE, *MINE, "--bid", "4x6").text
    )


def test_bids_and_dice_are_read_as_in_a_game_and_answered_in_the_language(dudo):
    run = dudo(*TABLE, "--mine", "66234", "--bid", "четыре шестерки", "--lang", "ru")
    assert "Ставка: четыре шестёрки (4×6) Не меньше: 74,0%" in run.text


def test_open_dice_are_seen_and_palifico_has_no_jokers(dudo):
    known = "odds", "--total", 9, "--mine", "1 5", "--shown", "5", "--bid", "2x5", "--json"
    assert dudo(*known).json["expected"] == 5
    assert dudo(*known, "--palifico").json["expected"] == 3
    assert dudo(*known, "--tamed").json["expected"] == 3


@pytest.mark.parametrize(
    ("bid", "chance"), [("2x6", "100%"), ("3x6", ">99.9%"), ("9997x6", "<0.1%"), ("9998x6", "0%")]
)
def test_only_the_impossible_is_0_and_only_the_certain_100(dudo, bid, chance):
    assert f"At least: {chance} " in dudo(*TABLE, *MINE, "--total", 10_000, "--bid", bid).text


def test_with_no_bid_all_sensible_bids_are_given(dudo):
    sixes = [bid for bid in dudo(*TABLE, *MINE, "--json").json["bids"] if bid["face"] == 6]
    assert [bid["quantity"] for bid in sixes] == [2, 3, 4, 5, 6, 7, 8]
    assert "4 23% 47% 47% 47% 23% 74%" in dudo(*TABLE, *MINE).text


def test_twenty_faces_fit_the_screen(dudo):
    out = dudo("odds", "--set", "sides=20", "--total", 30).out
    assert "×20" in out
    assert max(map(len, out.splitlines())) <= 80


def test_with_no_dice_the_averages_are_given(dudo):
    row = {"unseen": 15, "with_jokers": 5, "without_jokers": 2.5}
    assert row in dudo("odds", "--json").json["averages"]
    assert " 15 5.00 2.50 " in dudo("odds").text


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["--total", 4, *MINE], 1, "the total includes the 5 dice seen, so it cannot be 4"),
        (["--total", 5, "--bid", "6x6"], 1, "A bid is for 1 to 5 dice."),
        (["--total", 5, "--bid", "0x6"], 1, "A bid is for 1 to 5 dice."),
        (["--total", 5, "--bid", "2x7"], 1, "The faces run from 1 to 6."),
        (["--total", 5, "--bid", "25"], 1, "does not say where the quantity ends"),
        (["--total", 5, "--mine", "6,7"], 1, "“7” is not on these dice"),
        ([*MINE], 2, "say how many dice are in play"),
        (["--total", 0], 2, "--total"),
    ],
)
def test_wrong_input_names_the_cause(dudo, arguments, status, reason):
    run = dudo("odds", *arguments, "--json")
    assert (run.status, run.out) == (status, "")
    assert reason in run.text
