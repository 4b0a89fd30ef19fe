"""Train models for `summarizer`."""

from training.corpus.pipeline import train
from training.hybrid.pipeline import train_hybrid
from training.report import HybridReport, TrainingReport
from training.settings import HybridSettings, TrainingSettings
from training.weights.pipeline import WeightsReport, fit_weights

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
