"""The tables behind lecture 2's widgets, against scikit-learn."""

import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics, model_selection
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import knn
from knn import widgets

XY = ["x", "y"]
K = "kneighborsclassifier__n_neighbors"


def blobs(seed, classes, rows=160):
    """Overlapping classes, on predictors of very different scales."""
    random = np.random.RandomState(seed)
    codes = random.permutation(np.arange(rows) % (classes + 1) % classes)
    return pd.DataFrame(
        {
            "x": codes + random.normal(size=rows),
            "y": 500 * (codes % 2 + random.normal(size=rows)),
            "kind": np.array(list("ecadb"))[codes],
        }
    )


tables = st.builds(blobs, st.integers(0, 999), st.integers(2, 5))
few = settings(max_examples=5, deadline=None)


def oracle(k=5, **options):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k, **options))


def oracle_split(data, seed, share=0.75, stratified=True):
    labels = data["kind"] if stratified else None
    return model_selection.train_test_split(
        data, train_size=share, stratify=labels, random_state=seed
    )


def oracle_scores(data, model, folds):
    return model_selection.cross_val_score(model, data[XY], data["kind"], cv=folds)


def map_labels(widget, at):
    """Each cell's label, from the runs."""
    grid, runs = widget.settings["grid"], widget.tables["maps"].query("at == @at")
    starts = runs["row"] * grid.columns + runs["column"]
    return np.repeat(runs["label"].to_numpy(), np.diff([*starts, grid.columns * grid.rows]))


@few
@given(tables)
def test_split_deals_the_rows_that_scikit_learn_does(data):
    found = widgets.split(data, "kind").tables
    squares = data.sort_values("kind", kind="stable")
    assert found["squares"]["label"].tolist() == squares["kind"].tolist()
    for split in found["splits"][::3].itertuples():
        training, test = oracle_split(data, split.seed, split.share, split.stratified)
        tested, mix = (found[t][found[t]["split"] == split.Index] for t in ("tested", "mixes"))
        assert (split.training, split.test) == (len(training), len(test))
        assert set(squares.index[tested["square"]]) == set(test.index)
        assert mix["test"].tolist() == [(test["kind"] == name).mean() for name in mix["label"]]


@few
@given(tables, st.integers(1, 12))
def test_confusion_counts_and_scores(data, k):
    training, held = oracle_split(data, 1)
    found = widgets.confusion(training, held, "kind", XY, k=k, positive="c").tables
    said = oracle(k).fit(training[XY], training["kind"]).predict(held[XY])
    matrix = metrics.confusion_matrix(held["kind"], said)
    assert found["predictions"]["predicted"].tolist() == said.tolist()
    assert found["boxes"]["count"].tolist() == matrix.ravel().tolist()
    expected = metrics.precision_recall_fscore_support(
        held["kind"], said, labels=["c"], zero_division=np.nan
    )
    np.testing.assert_allclose(found["scores"][["precision", "recall", "f1"]].T, expected[:3])


@few
@given(tables)
def test_threshold_says_positive_when_it_has_the_votes(data):
    training, held = oracle_split(data, 1)
    found = widgets.threshold(training, held, "kind", XY, k=7, positive="c").tables
    model = oracle(7).fit(training[XY], training["kind"])
    votes = (7 * model.predict_proba(held[XY])[:, list(model.classes_).index("c")]).round()
    assert found["scores"]["at"].tolist() == list(range(1, 8))
    for needed, rows in found["predictions"].groupby("at"):
        assert (rows["predicted"] == "c").tolist() == (votes >= needed).tolist()


def test_boxes_are_named_from_the_positive_class():
    boxes = widgets.confusion(*oracle_split(blobs(1, 2), 1), "kind", XY, positive="c").tables
    assert boxes["boxes"]["name"].tolist() == [
        "true positive", "false negative", "false positive", "true negative",
    ]  # fmt: skip


def test_a_precision_of_nothing_over_nothing_is_missing():
    data = blobs(1, 2)
    widget = widgets.confusion(data, data, "kind", XY, k=len(data), positive="c")
    scores = json.loads(widget.to_json())["tables"]["scores"]
    assert (scores["precision"], scores["recall"]) == ([None], [0])


@few
@given(tables)
def test_k_map_scores_and_maps(data):
    training, held = oracle_split(data, 1)
    widget = widgets.k_map(training, held, "kind", XY)
    curves = widget.tables["curves"].set_index(["at", "rows"])["score"]
    for k in (1, 9, len(training)):
        model = oracle(k).fit(training[XY], training["kind"])
        assert curves[k, "training"] == model.score(training[XY], training["kind"])
        assert curves[k, "validation"] == model.score(held[XY], held["kind"])
        labels, said = map_labels(widget, k), model[-1].predict(widget.settings["grid"].centres())
        assert ((labels == said) | pd.isna(labels)).all()
        assert pd.isna(labels).mean() < 0.5
    assert curves[len(training), "validation"] == widget.settings["baseline"]


@few
@given(tables, st.integers(2, 10))
def test_folds(data, folds):
    widget = widgets.folds(data, "kind", XY, k=3, folds=folds)
    scores, rounds = oracle_scores(data, oracle(3), folds), widget.tables["rounds"]
    assert (rounds["right"] / rounds["held"]).tolist() == scores.tolist()
    assert rounds["squares"].sum() == len(data)
    assert widget.settings["mean"] == pytest.approx(scores.mean())
    assert widget.settings["error"] == pytest.approx(pd.Series(scores).sem())


@few
@given(tables)
def test_validation_splits(data):
    curves = widgets.validation_splits(data, "kind", XY, ks=[1, 8], seeds=[3, 4]).tables["curves"]
    assert len(curves) == 4
    for row in curves.itertuples():
        training, held = oracle_split(data, int(row.series))
        model = oracle(row.at).fit(training[XY], training["kind"])
        assert row.score == model.score(held[XY], held["kind"])


@few
@given(tables, st.none() | st.integers(0, 99))
def test_the_curve_is_the_grid_search(data, seed):
    ks = [1, 4, 15, 40]
    folds = model_selection.StratifiedKFold(4, shuffle=seed is not None, random_state=seed)
    search = model_selection.GridSearchCV(oracle(), {K: ks}, cv=folds).fit(data[XY], data["kind"])
    means, spreads = (search.cv_results_[f"{name}_test_score"] for name in ("mean", "std"))
    direct = widgets.cv_curve(data, "kind", XY, ks=ks, folds=4, seeds=[seed])
    for found in (direct.tables, widgets.search_curve(search).tables):
        np.testing.assert_allclose(found["curves"]["score"], means)
        np.testing.assert_allclose(found["curves"]["high"], means + spreads / np.sqrt(3))
        assert found["best"]["at"].tolist() == [search.best_params_[K]]


def test_a_search_over_other_settings_shows_its_winner_first():
    data = blobs(2, 3)
    grid = {"n_neighbors": [9, 1], "weights": ["uniform", "distance"], "metric": ["manhattan"]}
    search = knn.GridSearchCV(knn.KNeighborsClassifier(), grid, scoring="f1_macro")
    widget = widgets.search_curve(search.fit(data[XY], data["kind"]))
    first = widget.tables["best"].iloc[0]
    assert first["series"] == f"manhattan, {search.best_params_['weights']}"
    assert (first["at"], first["score"]) == (search.best_params_["n_neighbors"], search.best_score_)
    assert widget.tables["curves"]["at"].tolist() == [1, 1, 9, 9]
    assert widget.settings["scoring"] == "f1 macro"


@pytest.mark.parametrize("seed", range(4))
def test_upsampling_first_finds_a_disease_in_noise(seed):
    data = pd.DataFrame(np.random.RandomState(seed).normal(size=(400, 2)), columns=XY)
    found = widgets.leakage(data.assign(kind=["ill"] * 20 + ["well"] * 380), "kind", XY).tables
    before, inside = found["scores"].itertuples()
    assert (before.recall > 0.95, before.both) == (True, 20)
    assert (inside.recall <= 0.25, inside.both) == (True, 0)
    totals = found["copies"].groupby("way")[["training", "validation"]].sum()
    assert totals.to_numpy().tolist() == [[304, 76], [304, 4]]


def test_noise_starts_from_the_real_model_and_gets_worse():
    data = blobs(3, 4)
    widget = widgets.noise(data, "kind", XY, new=(1, 400), k=7)
    scores, neighbours = widget.tables["scores"]["score"], widget.tables["neighbours"]
    assert scores.iloc[0] == pytest.approx(oracle_scores(data, oracle(7), 5).mean())
    assert scores.iloc[-1] < scores.iloc[0]
    model, star = oracle(7).fit(data[XY], data["kind"]), widget.settings["star"]
    [nearest], _ = model[-1].kneighbors([[star["x"], star["y"]]])
    gaps = np.hypot(neighbours["x"] - star["x"], neighbours["y"] - star["y"])
    np.testing.assert_allclose(gaps[:7], nearest)
    assert gaps[-7:].mean() > 2 * nearest.mean()


@few
@given(tables)
def test_distances_and_weights(data):
    new = pd.DataFrame({"x": [0.7], "y": [200]})
    votes = widgets.distances(data, "kind", XY, new, k=6, folds=3).tables["votes"]
    assert len(votes.drop_duplicates(["metric", "weights"])) == 4
    for _, vote in votes.iterrows():
        model = oracle(6, metric=vote["metric"], weights=vote["weights"])
        assert vote["score"] == pytest.approx(oracle_scores(data, model, 3).mean())
        model.fit(data[XY], data["kind"])
        assert vote["predicted"] == model.predict(new)[0]
        shares = vote.filter(like="votes_").astype(float) / vote["total"]
        np.testing.assert_allclose(shares, model.predict_proba(new)[0], atol=0.02)


DATA = blobs(1, 3)
CALLS = {
    "split": lambda data: widgets.split(data, "kind"),
    "confusion": lambda data: widgets.confusion(DATA, data, "kind", XY),
    "threshold": lambda data: widgets.threshold(DATA, data, "kind", XY),
    "k_map": lambda data: widgets.k_map(data, DATA, "kind", XY),
    "validation_splits": lambda data: widgets.validation_splits(data, "kind", XY),
    "folds": lambda data: widgets.folds(data, "kind", XY),
    "cv_curve": lambda data: widgets.cv_curve(data, "kind", XY),
    "leakage": lambda data: widgets.leakage(data, "kind", XY),
    "noise": lambda data: widgets.noise(data, "kind", XY),
    "distances": lambda data: widgets.distances(data, "kind", XY),
}


@pytest.mark.parametrize("name", CALLS)
def test_incomplete_rows_are_counted(name):
    data = DATA.assign(kind=DATA["kind"].mask(DATA.index < 3)).set_index(DATA.index % 7)
    assert "Left out: 3 rows" in json.loads(CALLS[name](data).to_json())["settings"]["note"]


@pytest.mark.parametrize("name", CALLS)
def test_a_figure_that_samples_says_so(name):
    assert (
        "sample"
        in CALLS[name](blobs(1, 3, rows=13_000 if name == "validation_splits" else 3_500)).settings[
            "note"
        ]
    )


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: widgets.split(DATA, "knid"), "Did you mean 'kind'"),
        (lambda: widgets.confusion(DATA, DATA, "kind", XY, positive="z"), "positive cannot be"),
        (lambda: widgets.confusion(DATA, DATA, "kind", XY, box=("a", "z")), "box cannot be 'z'"),
        (lambda: widgets.threshold(DATA, DATA, "kind", XY, k=0), "1 or more"),
        (lambda: widgets.k_map(blobs(1, 2), DATA, "kind", XY), "held-out rows have 'a'"),
        (lambda: widgets.folds(DATA, "kind", XY, folds=11), "room for 10 folds"),
        (lambda: widgets.cv_curve(DATA, "kind", XY, ks=[150]), "only 144 training rows"),
        (lambda: widgets.cv_curve(DATA, "kind", XY, ks=[]), "at least one value of K"),
        (lambda: widgets.cv_curve(DATA, "kind", XY, seeds=[]), "at least one seed"),
        (lambda: widgets.leakage(DATA[:12], "kind", XY), "needs a row of the smallest class"),
        (lambda: widgets.search_curve(knn.KNeighborsClassifier()), r"\.fit\(X, y\)"),
    ],
)
def test_mistakes_are_named(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_numbered_classes_are_split_as_train_test_split_splits_them():
    data = blobs(0, 3).assign(kind=lambda rows: rows["kind"].map({"e": 2, "c": 10, "a": 1}))
    fitting, held = model_selection.train_test_split(data, stratify=data["kind"], random_state=1)
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(1))
    score = model.fit(fitting[XY], fitting["kind"]).score(held[XY], held["kind"])
    curves = widgets.validation_splits(data, "kind", XY, ks=[1], seeds=[1]).tables["curves"]
    assert curves["score"].tolist() == [score]


def test_held_out_rows_may_all_be_of_one_class():
    data = blobs(0, 2)
    held = data[data["kind"] == "e"]
    boxes = widgets.confusion(data, held, "kind", XY, k=1).tables["boxes"]
    assert boxes["count"].tolist() == [0, 0, 0, len(held)]


@pytest.mark.filterwarnings("ignore:.*fold")
def test_a_sample_keeps_a_very_rare_class():
    data = blobs(0, 2, rows=3000).assign(kind=["rare"] * 2 + ["usual"] * 2998)
    assert widgets.noise(data, "kind", XY).settings["classes"] == ["rare", "usual"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda data: widgets.k_slider(data, "kind", XY, max_k="5"), "max_k must be a whole"),
        (lambda data: widgets.k_slider(data, "kind", XY, standardize="no"), "True or False"),
        (lambda data: widgets.confusion(data, data, "kind", XY, box="e"), "pair of classes"),
        (lambda data: widgets.split(data.head(20), "kind"), "needs over 20 rows"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call(blobs(0, 3))


@pytest.mark.parametrize("name", ["precision_score", "recall_score", "f1_score"])
@pytest.mark.parametrize("guess", [0, 1])
def test_a_batch_with_no_positive_row_is_scored_as_scikit_learn_does(name, guess):
    ours, theirs = (getattr(m, name)([0, 0], [0, 0], zero_division=guess) for m in (knn, metrics))
    assert ours == theirs == guess
