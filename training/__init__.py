"""Train models for `summarizer`."""

from training.pipeline import train
from training.report import TrainingReport
from training.settings import TrainingSettings
from training.weights import WeightsReport, fit_weights

__all__ = ["TrainingReport", "TrainingSettings", "WeightsReport", "fit_weights", "train"]
