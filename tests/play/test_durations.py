from play.reading.past_times import read_past_time
from play.reading.typed import MINUTE, read_duration


def test_a_deadline_and_a_time_in_the_past_take_the_same_units():
    for typed, minutes in {"2 semaines": 20160, "1 Woche": 10080, "3 Std": 180, "1 jour 2h": 1560}.items():
        assert read_duration(typed) == minutes
        assert read_past_time(f"il y a {typed}", 0) == -minutes * MINUTE
