"""Each trial does one thing to the rig, then checks that Home Assistant holds just what was promised."""

import itertools
import random
import re
import resource
import sys
import time
from collections import Counter
from typing import NamedTuple

from satellite.hass.configs import same_config
from tests.launcher import wait_for

MAX_FAULTS = 10
SMALL_TALK = (
    "what automations do I have",
    "turn on the kitchen ceiling",
    "what is the bedroom temperature",
    "turn off the kitchen ceiling",
    "flibber the wobble",
)


class Difference(NamedTuple):
    added: int = 0
    edited: int = 0
    removed: int = 0

    @classmethod
    def between(cls, before, after):
        edited = sum(not same_config(before[key], after[key]) for key in before.keys() & after.keys())
        return cls(len(after.keys() - before.keys()), edited, len(before.keys() - after.keys()))


NOTHING = Difference()


class Trials:
    def __init__(self, rig):
        self.rig = rig
        self.faults = []
        self.counts = Counter()
        self._held = rig.settled()
        self._others = dict(self._held)
        self._random = random.Random(1)
        self._small_talk = itertools.cycle(SMALL_TALK)

    def ordinary_day(self):
        rig = self.rig
        rig.new_conversation()
        self._expect(rig.say(next(self._small_talk)) is not None, "small talk got no answer")
        wanted = self._propose()
        if self._random.random() < 0.2:
            rig.say("no")
            self._check("declining", NOTHING)
        else:
            self._confirm(wanted)

    def restart_home_assistant(self, number):
        """In turn: killed in mid-save, stopped in mid-save, killed before the yes, and restarted at rest."""
        rig, manner = self.rig, number % 4
        wanted, turn = self._propose(), None
        if manner < 2:
            turn = rig.send_until_written("yes")
        rig.ha.stop() if manner % 2 else rig.ha.kill()
        if manner == 2:
            turn = rig.send("yes")
        reply = turn.reply() if turn else None
        self.counts["restarts in mid-save"] += rig.unfinished()
        rig.ha.start()
        self.counts["restarts"] += 1
        if turn:
            self._expect(reply and reply.text, "a restart was met with silence")
            self.counts["failures spoken"] += bool(reply and reply.failed)
        self._check("a restart", wanted if reply and not reply.failed else NOTHING)
        self._confirm(self._propose())

    def kill_daemon(self):
        rig, wanted = self.rig, self._propose()
        turn = rig.send_until_written("yes")
        time.sleep(self._random.choice((0, 0, 0.005, 0.02)))
        rig.kill_daemon()
        turn.reply()
        half_done = rig.unfinished()
        self.counts["kills"] += 1
        self.counts["kills in mid-save"] += half_done
        rig.start_daemon()
        self._check("a kill", NOTHING if half_done else wanted)
        self._expect(not half_done or "Took back" in rig.satellite.log(), "a rollback was not logged")

    def speak(self):
        """A command by voice, from the wake word to the light."""
        ha = self.rig.ha
        ha.set("light.bathroom", "off")
        for _ in range(3):
            self.rig.turns += 1
            self.rig.room.say("Hey Jarvis.", 0.8, "Turn on the bathroom light.")
            self.rig.room.listen()
            if ha.state("light.bathroom") == "on":
                self.counts["spoken commands"] += 1
                return
            self.counts["spoken commands repeated"] += 1
        self._expect(False, "the daemon was deaf to three spoken commands")

    def restart_audio(self):
        logged = len(self.rig.satellite.log())
        self.rig.room.stop()
        time.sleep(3)
        self.rig.room.start()
        time.sleep(5)
        self.counts["audio restarts"] += 1
        shown = re.search("(?i)microphone", self.rig.satellite.log()[logged:])
        self._expect(shown, "a lost microphone was not logged")
        self.speak()

    def fill_disk(self):
        """The daemon may write no byte to any file, its log included."""
        pid = self.rig.satellite.process.pid
        self._propose()
        before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, before[1]))
        reply = self.rig.say("yes")
        self.speak()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
        self._expect(reply and "space" in reply.text, f"a full disk was answered with {reply}")
        self.counts["full disks"] += 1
        self._check("a full disk", NOTHING)
        self._confirm(self._propose())

    def _propose(self):
        """Get a creation, an edit or a deletion read back. Returns what a yes should change."""
        ours = [config for key, config in self._held.items() if key not in self._others]
        if not ours:
            text, wanted = self.rig.new_rule(), Difference(added=1)
        elif self._random.random() < 0.5:
            level = ours[0]["triggers"][0]["above"] + 1
            text, wanted = f"change the air purifier automation to above {level}", Difference(edited=1)
        else:
            text, wanted = "delete the air purifier automation", Difference(removed=1)

        def read_back():
            self.rig.new_conversation()
            reply = self.rig.say(text)
            assert reply and (reply.asks or "Home Assistant" in reply.text), f"{text!r} got {reply}"
            return reply.asks

        wait_for(read_back, "a read-back")
        return wanted

    def _confirm(self, wanted):
        reply = self.rig.say("yes")
        self._expect(reply and not reply.failed and not reply.asks, f"a yes was answered with {reply}")
        self._check("a yes", wanted)
        if self._random.random() < 0.2:
            before = self._held
            self.rig.say("undo that")
            self._check("an undo", Difference(*reversed(wanted)))
            self._expect(before != self._held, "an undo changed nothing")

    def _check(self, after_what, wanted):
        held = self.rig.settled()
        found = Difference.between(self._held, held)
        self._expect(found == wanted, f"after {after_what}: {found} instead of {wanted}")
        untouched = all(held.get(key) == config for key, config in self._others.items())
        self._expect(untouched, f"after {after_what}: someone else's automation was changed")
        self.counts["changes saved"] += found != NOTHING
        self._held = held

    def _expect(self, condition, fault):
        if not condition:
            self.faults.append(fault)
            print(f"Fault: {fault}", file=sys.stderr)
            if len(self.faults) >= MAX_FAULTS:
                raise SystemExit("Too many faults to go on.")
