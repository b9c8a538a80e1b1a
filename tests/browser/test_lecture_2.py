"""Lecture 2 in the page: what its widgets draw, and what its cells give when run."""

import re

import numpy as np
import pandas as pd
import pytest
from browser.driver import ROOT, stamped
from playwright.sync_api import expect
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

P = ["mean_perimeter", "mean_concavity"]
K, KS = "kneighborsclassifier__n_neighbors", range(1, 100, 5)
TUMOURS = pd.read_csv(ROOT / "data/tumours.csv")


def split(data, seed, share=0.75, stratified=True):
    labels = data["diagnosis"] if stratified else None
    return train_test_split(data, train_size=share, stratify=labels, random_state=seed)


def xy(data, columns=P):
    return data[columns].to_numpy(), data["diagnosis"].to_numpy(dtype=str)


def model(k=5, **options):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k, **options))


def search(seed, columns=P):
    folds = StratifiedKFold(10, shuffle=True, random_state=seed)
    found = GridSearchCV(model(), {K: KS}, cv=folds).fit(*xy(TRAIN, columns))
    return found.best_params_[K], found.best_score_


TRAIN, TEST = split(TUMOURS, 1)
FITTING, VALIDATION = split(TRAIN, 8)
LECTURE = "02-evaluation"


def states(deck, slide):
    """Shows each of a widget's notable states, and gives it with the drawing."""
    root = deck.go(slide).slide.locator("[data-widget]")
    every = root.evaluate("root => root.widget.states()")
    assert every
    for state in every:
        root.evaluate("(root, state) => root.widget.setState(state)", state)
        yield state, root.locator(".stage")


def marks(stage, name):
    return stage.locator(f".{name} > *").count()


def counts(stage):
    return [int(count) for count in stage.locator(".matrix button b").all_text_contents()]


def test_split(deck):
    for state, stage in states(deck, "split"):
        training, test = split(TUMOURS, state["seed"], state["share"], state["stratified"])
        malignant = test["diagnosis"] == "malignant"
        expect(stage).to_contain_text(f"Training: {len(training)} rows")
        expect(stage.locator("tbody b").last).to_have_text(f"{malignant.mean():.0%}")
        squares = stamped(stage, ".glider")
        inside = squares[squares["x"] > float(stage.locator(".test rect").get_attribute("x"))]
        assert (len(squares), len(inside)) == (len(TUMOURS), len(test))
        assert (inside["fill"] == "#eb6834").sum() == malignant.sum()


def test_a_box_of_the_matrix_lights_up_its_tumours(deck):
    X, y = xy(VALIDATION)
    expected = confusion_matrix(y, model(9).fit(*xy(FITTING)).predict(X)).ravel().tolist()
    stage = deck.go("confusion").slide.locator(".stage")
    assert counts(stage) == expected
    assert (len(stamped(stage, ".points")), marks(stage, "mistakes")) == (
        len(y),
        sum(expected[1:3]),
    )
    names = ["true negative", "false positive", "false negative", "true positive"]
    for name, count in zip(names, expected, strict=True):
        button = stage.get_by_role("button", name=name)
        button.press("Enter")
        expect(button).to_have_attribute("aria-pressed", "true")
        expect(button).to_be_focused()
        assert marks(stage, "lit") == count


def test_threshold(deck):
    X, y = xy(VALIDATION)
    votes = (9 * model(9).fit(*xy(FITTING)).predict_proba(X)[:, 1]).round()
    for state, stage in states(deck, "threshold"):
        actual, said = y == "malignant", votes >= state["needed"]
        assert counts(stage) == confusion_matrix(actual, said).ravel().tolist()
        scores = [np.mean(actual == said), *precision_recall_fscore_support(actual, said)[:3]]
        shown = [float(cell.strip("%")) for cell in stage.locator("td").all_text_contents()]
        assert shown == pytest.approx([100 * np.ravel(score)[-1] for score in scores], abs=0.501)


def test_k_map(deck):
    for state, stage in states(deck, "k-map"):
        fitted = model(state["k"]).fit(*xy(FITTING))
        assert len(stamped(stage, ".points")) == len(FITTING)
        assert marks(stage, "map") == len(set(fitted.predict(xy(FITTING)[0])))
        if not state["alone"]:
            expect(stage).to_contain_text(f"training {fitted.score(*xy(FITTING)):.0%}")
            expect(stage).to_contain_text(f"validation {fitted.score(*xy(VALIDATION)):.0%}")


def test_validation_splits(deck):
    for state, stage in states(deck, "luck"):
        seed = int(state["series"])
        fitting, validation = split(TRAIN, seed)
        scores = [model(k).fit(*xy(fitting)).score(*xy(validation)) for k in KS]
        best = [str(seed), str(KS[np.argmax(scores)]), f"{max(scores):.1%}"]
        expect(stage.locator(".marked td")).to_have_text(best)
        assert (marks(stage, "scores"), marks(stage, "earlier")) == (len(KS), seed - 2)


def test_folds(deck):
    scores = pd.Series(cross_val_score(model(9), *xy(TRAIN), cv=5))
    for state, stage in states(deck, "folds"):
        done = [f"{score:.1%}" for score in scores[: state["step"]]]
        assert stage.locator(".result:visible tspan").all_text_contents() == done
        assert stage.locator(".round path[fill='#4338a8']").count() == len(done)
        if state["step"] == 6:
            expect(stage).to_contain_text(
                f"{scores.mean():.1%}, give or take {100 * scores.sem():.1f} points"
            )


def test_the_curve_its_winner_and_the_missed_cancers(deck):
    stage = deck.go("cv-curve").slide.locator(".stage")
    expect(stage).to_contain_text("Best K = 66, with accuracy 92.3%")
    assert [marks(stage, name) for name in ("scores", "band", "chosen")] == [20, 1, 1]
    stage = deck.go("missed").slide.locator(".stage")
    assert (counts(stage), marks(stage, "lit")) == ([90, 0, 11, 42], 11)
    assert deck.slide.get_by_role("slider").count() == 0


def test_the_top_is_flat(deck):
    rows = [s.locator(".marked td").all_text_contents() for _, s in states(deck, "flat-top")]
    ks, scores = ([float(row[column].strip("%")) for row in rows] for column in (1, 2))
    assert (np.ptp(ks) >= 40, np.ptp(scores) < 0.5) == (True, True)
    k, score = search(2)
    assert rows[0] == ["2", str(k), f"{score:.1%}"]


def test_leakage(deck):
    for state, stage in states(deck, "leakage"):
        leaky = state["way"] == "before"
        expect(stage).to_contain_text(f"{20 if leaky else 0} of the 20")
        recall = int(re.search(r"recall: (\d+)%", stage.inner_text())[1])
        assert recall > 95 if leaky else recall < 20
        below = "bars => bars.filter(bar => bar.height.baseVal.value > 0).length"
        assert stage.locator(".validation rect").evaluate_all(below) == (20 if leaky else 4)


def test_noise(deck):
    shown = {}
    for state, stage in states(deck, "noise"):
        assert (marks(stage, "neighbours"), marks(stage, "spokes")) == (9, 9)
        shown[state["count"]] = int(stage.locator(".heading b").inner_text().strip("%"))
    assert shown[0] == round(100 * cross_val_score(model(9), *xy(TRAIN), cv=5).mean())
    assert shown[0] > shown[10] > shown[100]


def test_distances(deck):
    verdicts = set()
    for state, stage in states(deck, "distances"):
        [verdict] = model(**state).fit(*xy(TRAIN)).predict([[90, 0.115]])
        score = cross_val_score(model(**state), *xy(TRAIN), cv=10).mean()
        expect(stage.locator(".prediction")).to_contain_text(verdict)
        expect(stage).to_contain_text(f"{score:.1%}")
        assert marks(stage, "neighbours") == 5
        assert stage.locator("circle.reach").count() == (state["metric"] == "euclidean")
        assert stage.locator("path.reach").count() == (state["metric"] == "manhattan")
        verdicts.add(verdict)
    assert len(verdicts) == 2


BOTH_WAYS = """
from knn import confusion_matrix
early = tumours[["diagnosis"]].copy()
early[predictors] = StandardScaler().fit_transform(tumours[predictors])
seen, unseen = early.loc[train.index], early.loc[test.index]
leaky = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": range(1, 100, 5)}, cv=10)
leaky.fit(seen[predictors], seen["diagnosis"])
for found, rows in [(search, test), (leaky, unseen)]:
    X, y = rows[predictors], rows["diagnosis"]
    matrix = confusion_matrix(y, found.predict(X)).tolist()
    print(*found.best_params_.values(), f"{found.score(X, y):.6f}", matrix)
print(f"{leaky.score(test[predictors], test['diagnosis']):.2f}")
"""


EXPLORE = """
import numpy as np, pandas as pd
from knn import widgets
kind = np.arange(50_000) % 12
a, b = np.random.RandomState(0).normal(size=(2, 50_000)) + 3 * np.array(np.divmod(kind, 4))
a[:7] = np.nan
widgets.explore(pd.DataFrame({"a": a, "b": b, "kind": kind}), "kind", "a", "b")
"""


def test_live_python(open_deck):
    deck = open_deck("02-evaluation", python=True).python()
    assert deck.go("unscaled").run(BOTH_WAYS).strip().splitlines() == [
        "66 0.923077 [[90, 0], [11, 42]]",
        "16 0.930070 [[89, 1], [9, 44]]",
        "0.37",
    ]

    code = deck.go("rerun").code()
    for seed, columns in [(4, P), (12, ["worst_area", "mean_texture", "worst_smoothness"])]:
        edited = re.sub(r"columns = .*", f"columns = {columns}", code)
        deck.run(edited.replace("seed = 3", f"seed = {seed}"))
        k, score = search(seed, columns)
        expect(deck.output).to_contain_text(f"Best K = {k}, with accuracy {score:.1%}")
        assert marks(deck.output, "scores") == len(KS)

    deck.go("incomplete-rows").run(EXPLORE)
    expect(deck.output).to_contain_text("Left out: 7 rows with a missing value. Drawn: a sample")
    deck.output.get_by_role("slider").press("Home")
    expect(deck.output).to_contain_text("1 of 1 say")
    deck.output.get_by_role("slider").press("ArrowRight")
    assert [marks(deck.output, name) for name in ("neighbours", "map", "scores")] == [3, 12, 8]
