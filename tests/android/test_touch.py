"""Plays each game on the APK's library by drags and taps, and counts how late input is answered."""

import math

from package import PhoneTest
from phone import DENSITY, TOUCH_ENDED, TOUCH_MOVED, TOUCH_STARTED, Phone, Point, centre


def steering(phone: Phone, frames: int) -> list[list[Point]]:
    """One thumb sweeps between up and left, away from the eagle, and the other fidgets on Fire."""
    pad_x, pad_y = centre(phone.settled("tank.pad"))
    fire_x, fire_y = centre(phone.settled("tank.fire"))

    def thumbs(frame: int) -> list[Point]:
        reach = min(frame * 8, 40) * DENSITY
        turn = abs(math.sin(frame / 40)) * math.pi / 2
        pad = pad_x - reach * math.sin(turn), pad_y - reach * math.cos(turn)
        return [pad, (fire_x + frame % 5, fire_y)]

    return [thumbs(frame) for frame in range(frames)]


class Touch(PhoneTest):
    def test_back_is_answered_within_3_frames_after_600_frames_of_two_thumbs(self) -> None:
        phone = self.open("tank --seed 1")
        start = phone.state_where("play", lambda state: state["tick"] > 0)["players"][0]
        late = phone.frames_until(steering(phone, 600), phone.back, "pause.resume")
        self.assertLessEqual(late, 3)
        end = phone.screen()["state"]["players"][0]
        self.assertNotEqual((end["x"], end["y"]), (start["x"], start["y"]))
        for finger in [0, 1]:
            phone.touch(finger, TOUCH_ENDED, (0, 0))
        phone.wait("a still screen to draw nothing", phone.is_asleep)

    def test_the_tank_game_is_played_to_its_results(self) -> None:
        phone = self.open()
        for button in ["open.tank", "tank.difficulty", "tank.regular", "tank.play"]:
            phone.tap(button)
        phone.state_where("play", lambda state: state["tick"] > 0)
        # The one-hand scheme's shells spare the base.
        for button in ["tank.pause", "tank.upright-grip.1", "pause.resume"]:
            phone.tap(button)
        x, y = centre(phone.settled("tank.pad"))
        # Right and fire: through the base's wall and into the eagle.
        phone.touch(0, TOUCH_STARTED, (x, y))
        phone.touch(0, TOUCH_MOVED, (x + 40 * DENSITY, y))
        phone.touch(1, TOUCH_STARTED, centre(phone.settled("tank.fire")))
        lost = phone.state_where("the loss", lambda state: state["status"] == "lost")
        self.assertEqual(lost["players"][0]["facing"], "right")
        for finger in [0, 1]:
            phone.touch(finger, TOUCH_ENDED, (x, y))
        phone.tap("results.leave")
        phone.widget("tank.play")

    def test_a_dragged_shaft_carries_a_rider(self) -> None:
        phone = self.open("lift --seed 1")
        core = phone.settled("lift.core.0")
        floors = phone.screen()["state"]["floors"]

        def floor(number: int) -> Point:
            return core["x"] + core["w"] / 8, core["y"] + core["h"] * (1 - (number - 0.5) / floors)

        phone.drag(floor(1), floor(6))
        (shaft,) = phone.state_where("a shaft", lambda state: state["shafts"])["shafts"]
        self.assertEqual((shaft["lo"], shaft["hi"]), (1, 6))
        phone.tap("lift.speed.4")
        phone.state_where("a delivery", lambda state: state["delivered"])

    def test_cards_are_played_by_a_drag_and_by_taps_and_the_turn_ends(self) -> None:
        phone = self.open()
        for button in ["open.deck", "title.quick"]:
            phone.tap(button)

        def play_changes_the_fight(*moves: str | tuple[str, str]) -> None:
            before = phone.state_where("a fight", lambda state: state["combat"])["checksum"]
            for move in moves:
                if isinstance(move, str):
                    phone.tap(move)
                else:
                    phone.drag(centre(phone.settled(move[0])), centre(phone.widget(move[1])))
            phone.state_where(f"{moves} to act", lambda state: state["checksum"] != before)

        play_changes_the_fight(("hand.0", "enemy.0"))
        play_changes_the_fight("end_turn")
        play_changes_the_fight("hand.0", "hand.0")
