import numpy as np
import pytest

from shortleaf.cli.main import main
from shortleaf.data.generators import generate, parity, xd6
from shortleaf.data.options import ReadOptions
from shortleaf.data.reading import read_files
from shortleaf.experiments.comparison import LED, XD6, Figures
from shortleaf.experiments.frontier import XD6_EXACT_LEAVES, least_errors

# Found by a dynamic program over all 3^10 contexts.
XD6_STEPS = {
    **{1: 36.41, 3: 31.72, 4: 26.41, 6: 25.16, 7: 21.41, 9: 20.78, 10: 18.91, 12: 18.28},
    **{13: 16.41, 15: 16.09, 16: 15.16, 18: 14.84, 19: 13.91, 21: 13.59, 22: 12.66},
    **{25: 12.03, 28: 11.41, 31: 10.78, 34: 10.47, 37: 10.16, 40: 10.00},
}


def test_the_least_error_of_xd6_at_each_size():
    expected = np.minimum.accumulate([XD6_STEPS.get(size, 100) for size in range(1, 46)])
    assert 100 * least_errors(xd6(), 45) == pytest.approx(expected, abs=0.005)


def test_parity_gains_nothing_until_all_its_bits_are_asked():
    assert least_errors(parity(2, 1), 4) == pytest.approx([0.5, 0.5, 0.25, 0])


def test_no_learner_gets_below_the_curve():
    curve = 100 * least_errors(xd6(), XD6_EXACT_LEAVES)
    for leaves, error in XD6.results(5, XD6.entrants):
        assert curve[leaves - 1] - 1e-9 <= error < 30


def test_agreement_tightens_with_more_draws():
    off = Figures(LED.expected.leaves + 3, LED.expected.error)
    assert LED.agrees([off] * 3)
    assert not LED.agrees([off] * 30)


def test_reproduce_prints_our_figures_beside_the_published(capsys):
    assert main(["reproduce", "led", "--draws", "3"]) == 0
    printed = capsys.readouterr().out
    assert "The first row is within" in printed
    first = next(line for line in printed.splitlines() if line.startswith("Exact, uniform"))
    assert first.split()[-2:] == ["33.4", "26.3"]
    mixture = next(line for line in printed.splitlines() if line.startswith("Mixture"))
    assert float(mixture.split()[-3]) == pytest.approx(26.3, abs=0.5)


def test_generated_csv_reads_back_as_the_sample(capsys):
    assert main(["generate", "monk-1", "--rows", "50", "--seed", "4"]) == 0
    read = read_files({"monk.csv": capsys.readouterr().out.encode()}, ReadOptions())
    sample = generate("monk-1", 50, seed=4)
    assert (read.labels == sample.labels).all()
    for ours, theirs, a, b in zip(
        sample.columns, read.columns, sample.values, read.values, strict=True
    ):
        assert [ours.categories[int(i)] for i in a] == [theirs.categories[int(i)] for i in b]


@pytest.mark.parametrize(
    "arguments", [["reproduce", "--draws", "0"], ["generate", "led", "--seed", "-1"]]
)
def test_mistakes_get_a_message(arguments, capsys):
    assert main(arguments) != 0
    assert "must be" in capsys.readouterr().err
