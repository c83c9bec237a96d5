"""What the fuzzers and the trial check, on a few inputs."""

import pytest

from sobremesa.core import new_match
from tools.network.audit import faults_in
from tools.network.evenings import MANAGER, Evening
from tools.network.promises import repeatable_rig, try_guest, try_host
from tools.network.trial_guest import digest


@pytest.mark.parametrize("seed", range(4))
def test_a_random_evening_keeps_the_hosts_promises_and_a_guests(seed):
    with repeatable_rig() as rig:
        Evening(rig, seed).play(steps=25)

    assert any(b'"move":' in message for message in rig.heard[MANAGER])
    try_host(b"\n".join(rig.script))
    try_guest(b"\n".join(rig.heard[MANAGER]))


def test_the_trial_notices_a_lost_move_a_repeated_one_and_another_ending():
    match, diary = new_match("monopoly", ["Ana", "Bo"], {"round_limit": 5}, seed=1), []
    while (seat := match.to_act) is not None:
        action, index = match.legal(seat)[0], match.timeline.cursor
        facts = {"revision": index, "index": index, "seat": seat}
        facts["action"] = match.timeline.game.actions.encode(action)
        diary += [{"kind": "sent", **facts}, {"kind": "acknowledged", **facts}]
        match.play(seat, action)
    end = {"kind": "ended", "position": digest(match.position()), "fault": None}
    lost = diary[-1] | {"revision": 99, "index": 99}

    def faults(*notes):
        return " ".join(faults_in(match, [list(notes)]))

    assert faults(*diary, end) == ""
    assert "move 100 was acknowledged, and is lost" in faults(*diary, lost, end)
    assert "move 1 was not sent for that position" in faults(*diary[2:], end)
    assert "did not all end" in faults(*diary, end | {"position": "another"})
