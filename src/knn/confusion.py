"""Counts of true against predicted classes, and the scores that follow from them."""

import warnings
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from knn.checks import listing, require_choice, require_same_length, suggestion
from knn.inputs import Labels, Positions, as_labels, encode

UNDEFINED_BECAUSE = {
    "precision": "no row was predicted to be",
    "recall": "no row really is",
    "f1": "no row is, or was predicted to be,",
}


@dataclass
class Confusion:
    """`counts[i, j]` rows are really `classes[i]` and were predicted to be `classes[j]`."""

    classes: NDArray[Any]
    counts: Positions

    @classmethod
    def of_labels(cls, y_true: Labels, y_pred: Labels) -> Self:
        """Count pairs of labels."""
        truth, predicted = as_labels(y_true, "y_true"), as_labels(y_pred, "y_pred")
        require_same_length(y_true=truth, y_pred=predicted)
        classes, codes = encode(np.concatenate([truth, predicted]), "y_true or y_pred")
        return cls.of_codes(classes, codes[: len(truth)], codes[len(truth) :])

    @classmethod
    def of_codes(cls, classes: NDArray[Any], truth: Positions, predicted: Positions) -> Self:
        """Count pairs of positions in `classes`."""
        size = len(classes)
        counts = np.bincount(truth * size + predicted, minlength=size * size)
        return cls(classes, counts.reshape(size, size))

    def position(self, label: Any, name: str) -> int:
        """Where a class comes in the rows and the columns."""
        classes = self.classes.tolist()
        if label not in classes:
            raise ValueError(
                f"{name} is {label!r}, but no row has that class. {suggestion(label, classes)}"
            )
        return int(classes.index(label))

    def accuracy(self) -> float:
        """The share of the counts that are on the diagonal."""
        return float(self.counts.trace() / self.counts.sum())

    def score(
        self, name: str, pos_label: Any = 1, average: str = "binary", zero_division: Any = "warn"
    ) -> float:
        """Precision, recall or F1: of the positive class, or the mean over the classes."""
        require_choice("average", average, ["binary", "macro"])
        if zero_division not in ("warn", 0, 1):
            raise ValueError(f"zero_division must be 'warn', 0 or 1, but it is {zero_division!r}.")
        if average == "binary" and self._lacks_only(pos_label):
            both = Confusion(np.append(self.classes, pos_label), np.pad(self.counts, (0, 1)))
            return both._class_score(name, 1, zero_division)
        scored = self._positive(pos_label) if average == "binary" else self._present(pos_label)
        return float(np.mean([self._class_score(name, code, zero_division) for code in scored]))

    def _lacks_only(self, label: Any) -> bool:
        """Whether every row is of one class, and this label could be the other."""
        first, *others = self.classes.tolist()
        return not others and label != first and isinstance(label, str) == isinstance(first, str)

    def _positive(self, pos_label: Any) -> list[int]:
        """The one class that a two-class score is about."""
        if len(self.classes) > 2:
            raise ValueError(
                f"There are {len(self.classes)} classes ({listing(self.classes)}), and this score "
                "is for two. Pass average='macro' for the mean of every class's score."
            )
        return [self.position(pos_label, "The positive class, pos_label,")]

    def _present(self, pos_label: Any) -> list[int]:
        """The classes that a mean score is about."""
        if pos_label not in (1, None):
            raise ValueError("average='macro' scores every class, so leave pos_label out.")
        return list(np.flatnonzero(self.counts.sum(axis=0) + self.counts.sum(axis=1)))

    def _class_score(self, name: str, code: int, zero_division: Any) -> float:
        """The hits, out of the rows predicted to be in the class, really in it, or their mean."""
        predicted, real = self.counts[:, code].sum(), self.counts[code].sum()
        out_of = {"precision": predicted, "recall": real, "f1": (predicted + real) / 2}[name]
        if out_of > 0:
            return float(self.counts[code, code] / out_of)
        if zero_division == "warn":
            warnings.warn(
                f"{name.capitalize()} is 0/0, because {UNDEFINED_BECAUSE[name]} "
                f"{listing([self.classes[code]])}. It is reported as 0.",
                stacklevel=5,
            )
        return 1.0 if zero_division == 1 else 0.0
