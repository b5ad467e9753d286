"""Whole gestures, as real touch events with timestamps a frame apart, which a glide needs."""

import time

FRAME = 0.016


class Fingers:
    """Each finger has a number, so that one can lift while another stays down."""

    def __init__(self, player, radius=8):
        self._player, self._radius = player, radius
        self._down = {}
        self._clock = 0.0

    def _send(self, kind, points):
        self._clock += FRAME
        size = {"radiusX": self._radius, "radiusY": self._radius}
        fingers = [{"x": x, "y": y, "id": id} | size for id, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": fingers, "timestamp": self._clock}
        self._player.devtools.send("Input.dispatchTouchEvent", event)

    def press(self, point, finger=0, at_once=False, after=0.0):
        """`at_once` stamps it a frame after the last event, however slowly the test is running."""
        if not self._down and not at_once:
            self._clock = time.time()
        self._clock += after
        self._down[finger] = point
        self._send("touchStart", self._down)

    def lift(self, finger=0, after=0.0):
        self._clock += after
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def tap(self, point, finger=0, at_once=False):
        self.press(point, finger, at_once)
        self.lift(finger)

    def slide(self, *offsets, steps=6):
        """Moves each finger that is down by its own offset."""
        for _ in range(steps):
            for (finger, (x, y)), (across, down) in zip(self._down.items(), offsets, strict=True):
                self._down[finger] = x + across / steps, y + down / steps
            self._send("touchMove", self._down)

    def flick(self, point, offset):
        self.press(point)
        self.slide(offset)
        self.lift()

    def drag(self, point, offset):
        """As a flick, but the finger rests before it lifts, so that nothing glides."""
        self.press(point)
        self.slide(offset)
        self.lift(after=0.1)

    def pinch(self, middle, start, end, steps=6):
        """Two fingers, side by side, go from `start` pixels apart to `end`."""
        x, y = middle
        self.press((x - start / 2, y), 0)
        self.press((x + start / 2, y), 1)
        self.slide(((start - end) / 2, 0), ((end - start) / 2, 0), steps=steps)
        self.lift(0)
        self.lift(1)

    def overlapping_taps(self, first, second):
        self.press(first, 0)
        self.press(second, 1)
        self.lift(0)
        self.lift(1)

    def double_tap(self, point, between=lambda: None):
        self.tap(point)
        between()
        self.tap(point, at_once=True)
