import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knn_slides.runner.assist import completions
from knn_slides.runner.plan import Cell
from knn_slides.runner.session import Session


def deck(*codes):
    return [Cell(f"c{n}", code, f"Slide {n}", code) for n, code in enumerate(codes)]


def run(session, cells):
    outputs = []
    session.run(cells, outputs.append)
    return "".join(output["text"] for output in outputs)


names = st.sampled_from("abc")
statements = st.builds(
    str.format,
    st.sampled_from(
        [
            "{0} = {1} + [{2}]",
            "{0} = [{2}]",
            "{0}.append({2})",
            "{0}[0] = len({1}) + {2}",
            "{0} += [{2}]",
            "if len({1}) > 1: {0} = [{2}]",
            "for n in range({2}): {0} = [n]",
            "def f(): return sum({0}) + {2}",
            "{0} = [f()]",
            "{0} = {1}",
            "if len({1}) > {2}: {0} = {1}",
            "for each in [{0}, {1}]: each.append({2})",
            "grow({0})",
            "grow_a_copy({0})",
        ]
    ),
    names,
    names,
    st.integers(0, 3),
)
bodies = st.builds(lambda s, name: f"{s}\nprint({name})", statements, names)


@given(st.lists(bodies, min_size=1, max_size=7), st.lists(st.integers(0, 99), max_size=10))
def test_any_order_of_runs_gives_what_top_to_bottom_gives(codes, order):
    grow = "def grow(it): it.append(9)\ndef grow_a_copy(it): it = [*it]; grow(it)"
    codes = ["a = [1]", "b = [2]", "c = [3]", "def f(): return 0", grow, *codes]
    namespace, expected = {}, []
    for code in codes:
        printed = []
        namespace["print"] = printed.append
        exec(code, namespace)
        expected.append("".join(f"{value}\n" for value in printed))
    session, cells = Session(), deck(*codes)
    for place in (number % len(codes) for number in order):
        assert run(session, cells[: place + 1]) == expected[place]


def test_a_change_through_another_name_is_not_made_twice():
    table = "import pandas as pd\nt = pd.DataFrame({'x': [1, 2]})"
    session, cells = Session(), deck(table, "d = t\nd['x'] = d['x'] * 2\nd['x'].tolist()")
    assert [run(session, cells) for _ in range(3)] == ["[2, 4]"] * 3


def test_fitting_a_pipeline_fits_the_classifier_in_it():
    cells = deck(
        "import knn\nvoter = knn.KNeighborsClassifier(1)",
        "model = knn.make_pipeline(knn.StandardScaler(), voter)",
        "model.fit([[0], [2]], ['a', 'b'])",
        "voter.predict([[1]])[0] == 'b'",
    )
    assert run(Session(), cells) == "True"


@pytest.mark.parametrize(("code", "shown"), [("1 # one;", "1"), ("'é'; # hush", ""), ("1; 2", "2")])
def test_only_a_real_semicolon_hides_the_value(code, shown):
    assert run(Session(), deck(code)) == shown


def test_a_property_that_raises_has_no_completions():
    assert completions("x.mT.", {"x": np.zeros(3)})["options"] == []


def test_only_the_cells_that_are_needed_run():
    assert run(Session(), deck("x = 1", "y = 1 / 0", "x + 1")) == "2"


def test_an_earlier_random_value_is_kept_until_its_cell_is_run_again():
    session, cells = Session(), deck("import random\nx = random.random()", "x")
    first = run(session, cells)
    assert run(session, cells) == first
    run(session, cells[:1])
    assert run(session, cells) != first


def test_an_edit_above_reaches_the_cell_below():
    session = Session()
    assert run(session, deck("x = 1", "y = x * 2", "y")) == "2"
    assert run(session, deck("x = 5", "y = x * 2", "y")) == "10"
    assert "NameError" in run(session, deck("z = 5", "y = x * 2", "y"))


def test_a_query_string_counts_as_reading_a_name():
    table = "import pandas as pd\nt = pd.DataFrame({'x': [1, 5]})"
    cells = deck(table, "low = 2", "len(t.query('x > @low'))")
    assert run(Session(), cells) == "1"


@pytest.mark.parametrize("broken", ["x = 1 / 0", "x = ("])
def test_a_failure_above_names_its_slide(broken):
    text = run(Session(), [Cell("a", broken, "Load", "x = 1"), Cell("b", "x")])
    assert "“Load”" in text
    assert "line 1: x = " in text


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("d = {}\nd['k']", "KeyError: 'k'\n  line 2: d['k']"),
        ("value = 1\nvalu", "NameError: name 'valu' is not defined"),
        ("import pandas\npandas.DataFrame({'mass': [1]})['mas']", "Did you mean 'mass'?"),
        ("2.5 ^ 2", "write **"),
        ("model = ...\nmodel.fit()", "Replace each ..."),
        ("import sys; sys.exit(3)", "only ends this cell"),
        ("def f(): f()\nf()", "kept calling itself"),
        ("if True\n  1", "SyntaxError: expected ':'\n  line 1: if True"),
    ],
)
def test_errors_are_short_and_name_the_line(code, expected):
    text = run(Session(), deck(code))
    assert expected in text
    assert "site-packages" not in text
    assert len(text.splitlines()) <= 5


def test_a_flood_is_cut_and_says_so():
    text = run(Session(), deck("for n in range(50_000): print(n)"))
    assert text.splitlines()[1999] == "1999"
    assert "not shown" in text
    assert len(text.splitlines()) < 2005


def test_a_check_never_sees_an_earlier_attempt():
    session = Session()

    def attempt(code):
        return session.run([Cell("t", code, check="assert y == 2", solution="y = 2")], [].append)

    assert attempt("y = 1 + 1")["passed"]
    assert attempt("pass") == {"passed": False, "message": "Your code should set `y`."}


def test_a_solution_stands_in_when_a_passed_answer_lacks_a_name():
    task = Cell("t", "y = 6.0", solution="half = 3\ny = 2 * half")
    assert run(Session(), [task, Cell("next", "half, y")]) == "(3, 6.0)"
