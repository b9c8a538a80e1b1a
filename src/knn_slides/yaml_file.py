"""Settings written in YAML."""

from typing import Any

import yaml

from knn_slides.errors import Problem


def read_yaml(name: str, content: str | bytes) -> dict[str, Any]:
    """The settings by name, or a Problem that blames the file called `name`."""
    try:
        values = yaml.safe_load(content)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = 'Text that has a colon, or starts with a symbol, needs "quotes" round it.'
        raise Problem(f"{name}:{line}: {error.problem}. {advice}") from error
    except yaml.YAMLError as error:
        raise Problem(f"{name} is not plain UTF-8 text: {error}") from error
    except ValueError as error:
        raise Problem(f"{name} has a date or time that does not exist: {error}.") from error
    return values if isinstance(values, dict) else {}
