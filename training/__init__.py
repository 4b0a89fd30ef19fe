"""Train models for `summarizer`."""

from training.hybrid import train_hybrid
from training.pipeline import train
from training.report import HybridReport, TrainingReport
from training.settings import HybridSettings, TrainingSettings
from training.weights import WeightsReport, fit_weights

__all__ = [
    "HybridReport",
    "HybridSettings",
    "TrainingReport",
    "TrainingSettings",
    "WeightsReport",
    "fit_weights",
    "train",
    "train_hybrid",
]
