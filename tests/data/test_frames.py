"""Arrays and data frames."""

import numpy as np
import pytest

from shortleaf.data.frames import table_from_data, values_for_model
from shortleaf.data.labels import encode_labels
from shortleaf.errors import InputError
from tests.data.reading_kit import content_of, read, read_as, shown


def test_an_array_is_used_as_given_without_a_copy():
    X = np.column_stack([np.arange(30.0), np.zeros(30), np.full(30, np.nan)])
    table = table_from_data(X, np.arange(30) % 3 * 5)
    assert [column.kind for column in table.columns] == ["numeric"] * 3
    assert np.shares_memory(table.values, X)
    assert np.shares_memory(values_for_model(X, table.columns)[0], X)
    assert table.classes == ("0", "5", "10")


def test_lists_may_mix_numbers_text_and_gaps():
    y = ["p", None, "q", "P"]
    table = table_from_data([[1, "a"], [2, "b"], [None, "b"], [2.5, float("nan")]], y)
    assert (shown(table, "x0"), shown(table, "x1")) == (["1", "", "2.5"], ["a", "b", ""])
    assert encode_labels(y)[0].tolist() == list(table.classes) == ["P", "p", "q"]
    values, notes = values_for_model([[3, "z"], ["4", "b"]], table.columns)
    np.testing.assert_array_equal(values, [[3, 4], [np.nan, 1]])
    assert [note.column for note in notes] == ["x1"]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([1, 2], [0, 1], "2D array"),
        ([[1], [1, 2]], [0, 1], "differ in length"),
        ([[1], [2]], [0], "2 rows, but y has 1"),
        (np.zeros((2, 0)), [0, 1], "0 feature"),
        (np.zeros((40, 1)), np.arange(40) / 7, "not regression"),
        (np.zeros((600, 1)), np.arange(600) // 2, "300 different"),
        ([[1], [2]], np.array([1, "a"], dtype=object), "mixes"),
    ],
)
def test_faults_are_named(X, y, message):
    with pytest.raises(InputError, match=message):
        table_from_data(X, y)


@pytest.mark.native
def test_a_frame_keeps_its_types():
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame(
        {
            "whole": pd.array([1, None, 3], dtype="Int64"),
            "text": pd.array(["b", None, "a"], dtype="string"),
            "grade": pd.Categorical(["low", "high", None], categories=["low", "high"]),
            "flag": [True, False, True],
            "maybe": pd.array([True, None, False], dtype="boolean"),
            "day": pd.to_datetime(["2024-01-31", None, "1960-05-01"]),
            "zoned": pd.to_datetime(["2024-01-31 01:00+01:00", None, None]),
        }
    )
    table = table_from_data(frame, pd.Series(["p", "q", "p"], name="kind"))
    assert (table.target.name, table.columns[2].categories) == ("kind", ("low", "high"))
    assert content_of(table)[0] == [
        ("whole", "numeric", ["1", "", "3"]),
        ("text", "categorical", ["b", "", "a"]),
        ("grade", "categorical", ["low", "high", ""]),
        ("flag", "categorical", ["True", "False", "True"]),
        ("maybe", "categorical", ["True", "", "False"]),
        ("day", "date", ["2024-01-31", "", "1960-05-01"]),
        ("zoned", "date", ["2024-01-31", "", ""]),
    ]
    values, notes = values_for_model(frame.iloc[:, ::-1].assign(more=1), table.columns)
    np.testing.assert_array_equal(values, table.values)
    assert notes == []
    with pytest.raises(InputError, match='needs: "flag"'):
        values_for_model(frame.drop(columns="flag"), table.columns)


@pytest.mark.native
def test_a_frame_gives_the_table_of_its_file(examples):
    frame = pytest.importorskip("pandas").read_csv(examples / "titanic.csv")
    table = table_from_data(frame.drop(columns="Survived"), frame["Survived"])
    from_file = read((examples / "titanic.csv").read_bytes(), target="Survived")
    assert content_of(table) == content_of(from_file)


def test_a_file_with_no_header_is_matched_to_a_frames_places():
    model = table_from_data({"id": range(8), "x": [0.5, 1.5] * 4}, ["p", "q"] * 4)
    assert model.ignored == ("id",)
    assert shown(read_as(model, "100,1.5\n101,0.5\n", header=0)) == ["1.5", "0.5"]
