"""The relay and the phones each work out who is host, and must agree."""

import json
import random
import subprocess

from tests.served import ROOT
from tomapan.hosting import host_at
from tomapan.models import Entry

PHONE = """
import { readFileSync } from "node:fs";
import { emptyRoom, follow } from "./static/tomapan/js/rules/room.js";

const hostsThrough = (log, room = emptyRoom({ code: "" })) =>
  log.map((_, index) => follow(room, log.slice(0, index + 1)) && room.host);
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((log) => hostsThrough(log))));
"""


def comings_and_goings(rng):
    online, joined, stamp = {}, 0, 0
    for _ in range(40):
        stamp += rng.choice([0, 1, 9_999, 10_000, 20_000])
        if not online or rng.random() < 0.15:
            seat = joined = joined + 1
            kind = "joined"
        else:
            seat = rng.choice(list(online))
            usual = ["offline", "said"] if online[seat] else ["online"]
            kind = rng.choice([*usual * 4, "left", "removed"])
        online[seat] = kind != "offline"
        if kind in {"left", "removed"}:
            del online[seat]
        yield Entry(seat=seat, kind=kind, stamp=stamp)


def test_the_relay_and_the_phones_name_the_same_host():
    logs = [list(comings_and_goings(random.Random(seed))) for seed in range(200)]
    lines = [
        [{"seat": e.seat, "kind": e.kind, "at": e.stamp, "body": {}} for e in log] for log in logs
    ]
    command = ["node", "--input-type=module", "--eval", PHONE]
    by_phones = json.loads(
        subprocess.check_output(command, input=json.dumps(lines), cwd=ROOT, text=True)
    )

    def presence(log):
        return [entry for entry in log if entry.kind != "said"]

    assert by_phones == [
        [host_at(entry.stamp, presence(log[: index + 1])) for index, entry in enumerate(log)]
        for log in logs
    ]
    assert len({host for hosts in by_phones for host in hosts}) > 5
