"""A linear model gives each feature a vote for each language, and adds the votes up."""

from typing import TYPE_CHECKING

import numpy as np

from langid_core.models.softmax import per_language

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline

LINEAR_MODELS = ("logistic", "naive-bayes", "svm")


def linear_for(model: str) -> str:
    """The model itself if it has votes to read, and else a quick one that has."""
    return model if model in LINEAR_MODELS else "svm"


def votes_of(pipeline: "Pipeline") -> tuple[np.ndarray, np.ndarray]:
    """The (features, languages) weights, and each language's score before any feature."""
    model = pipeline["model"]
    if hasattr(model, "coef_"):
        return per_language(model.coef_.T), per_language(model.intercept_[None])[0]
    # Naive Bayes has logarithms of chances. All are negative, and only their differences matter.
    return against_average(model.feature_log_prob_.T), against_average(model.class_log_prior_)


def against_average(by_language: np.ndarray) -> np.ndarray:
    return by_language - by_language.mean(axis=-1, keepdims=True)
