import zlib

import numpy as np
import pytest

from shortleaf.data.generators import POPULATIONS, generate, led, population, xd6
from shortleaf.errors import InputError


@pytest.mark.parametrize(
    ("name", "checksum"), [("xd6", 1309680075), ("led", 1670435603), ("monk-3", 3731334541)]
)
def test_a_seed_gives_the_same_rows_on_every_machine(name, checksum):
    table = generate(name)
    assert zlib.crc32(table.values.tobytes() + table.labels.tobytes()) == checksum


@pytest.mark.parametrize("name", POPULATIONS)
def test_samples_follow_their_population(name):
    source, table = population(name), generate(name, 20_000, seed=3)
    assert source.joint.sum() == pytest.approx(1)
    assert table.class_counts() / 20_000 == pytest.approx(source.joint.sum(axis=0), abs=0.015)
    sizes = [len(column.categories) for column in source.columns]
    cases = np.ravel_multi_index(tuple(table.values.astype(np.intp)), sizes)
    wrong = source.joint.argmax(axis=1)[cases] != table.labels
    assert wrong.mean() == pytest.approx(source.bayes_error, abs=0.01)


def test_xd6_and_led_are_the_published_problems():
    assert xd6().joint[:, 1].sum() == pytest.approx(0.3641, abs=5e-5)
    assert led().bayes_error == pytest.approx(0.25998, abs=5e-6)
    joint = led().joint
    decoded = joint.round(12).argmax(axis=1)
    correct = [1000 * joint[decoded == digit, digit].sum() for digit in range(10)]
    published = [86.0, 85.9, 93.7, 70.9, 77.4, 72.2, 71.4, 70.9, 58.5, 53.1]
    assert correct == pytest.approx(published, abs=0.05)


@pytest.mark.parametrize(("name", "positives"), [("monk-1", 216), ("monk-2", 142), ("monk-3", 228)])
def test_the_monks_concepts_hold_for_the_published_number_of_robots(name, positives):
    assert population(name).joint.argmax(axis=1).sum() == positives


def test_parity_and_the_multiplexer():
    table = generate("parity")
    assert (table.labels == table.values[-3:].sum(axis=0) % 2).all()
    table = generate("multiplexer")
    for (low, high, *data), label in zip(table.values.T.astype(int), table.labels, strict=True):
        assert label == data[low + 2 * high]


@pytest.mark.parametrize("arguments", [("xd7",), ("xd6", 0), ("xd6", 10**12), ("xd6", 5, -1)])
def test_bad_requests_are_refused(arguments):
    with pytest.raises(InputError):
        generate(*arguments)
