"""Train models for `summarizer`."""

from training.corpus.exchange import ExportReport, export
from training.corpus.pipeline import train
from training.desk.pipeline import ReaderReport, train_readers
from training.hybrid.pipeline import train_hybrid
from training.report import HybridReport, TrainingReport
from training.settings import HybridSettings, ReaderSettings, TrainingSettings
from training.tags.pipeline import TagsReport, train_tags
from training.weights.pipeline import WeightsReport, fit_weights

__all__ = [
    "ExportReport",
    "HybridReport",
    "HybridSettings",
    "ReaderReport",
    "ReaderSettings",
    "TagsReport",
    "TrainingReport",
    "TrainingSettings",
    "WeightsReport",
    "export",
    "fit_weights",
    "train",
    "train_hybrid",
    "train_readers",
    "train_tags",
]
