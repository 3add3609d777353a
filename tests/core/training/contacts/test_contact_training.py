import numpy as np
import pytest
import torch
from numpy.random import default_rng

from kinefuse.core.fusion.networks.contacts import Contacts
from kinefuse.core.skeleton import TOES
from kinefuse.core.training.contacts.gaits import Gaits
from kinefuse.core.training.contacts.labels import are_steps, known_contacts, labelled_contacts
from kinefuse.core.training.contacts.loss import contact_loss
from kinefuse.core.training.simulation.gym import jumps
from kinefuse.core.training.simulation.running import run

JOG = run(default_rng(0), speed_m_s=3.5, rate_hz=60)


def test_labels_from_the_feets_motion_agree_with_known_events():
    for side in (0, 1):
        assert labelled_contacts(JOG, side)[1:4] == pytest.approx(known_contacts(JOG, side)[1:4], abs=0.02)


def test_a_runs_contacts_are_steps_and_a_jumps_are_not():
    jump = jumps(default_rng(0), repetitions=2)
    assert are_steps(JOG, 0, known_contacts(JOG, 0))[1:-1].all()
    assert len(contacts := known_contacts(jump, 0)) == 3 and not are_steps(jump, 0, contacts).any()


def test_labels_follow_their_foot_through_mirroring_and_changes_of_pace():
    drawn = Gaits.of([(1, [JOG], known_contacts)]).draw(30, 96, default_rng(0))
    batch, sample, side = np.nonzero((np.abs(drawn.offsets[..., 1]) < 0.5) & drawn.known[..., None])
    assert len(side) > 50 and (drawn.joints_m[batch, sample, np.array(TOES)[side], 0] < -0.3).all()


def test_the_loss_falls():
    torch.manual_seed(0)
    gaits, network, losses = Gaits.of([(1, [JOG], known_contacts)]), Contacts(16), []
    optimiser = torch.optim.SGD(network.parameters(), 0.03)
    for _ in range(6):
        optimiser.zero_grad()
        losses.append(contact_loss(network, gaits, default_rng(0)))
        losses[-1].backward()
        optimiser.step()
    assert losses[-1] < 0.9 * losses[0]
