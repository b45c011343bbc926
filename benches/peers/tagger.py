"""NLTK's tagger. NLTK_DATA must name a folder that has it."""

import os
import pickle
from pathlib import Path

from nltk.tag import PerceptronTagger


def tagger() -> PerceptronTagger:
    """NLTK's own tagger, from the older of the two forms in which nltk_data has it."""
    folder = Path(os.environ["NLTK_DATA"]) / "taggers" / "averaged_perceptron_tagger"
    model = PerceptronTagger(load=False)
    with (folder / "averaged_perceptron_tagger.pickle").open("rb") as file:
        model.model.weights, model.tagdict, model.classes = pickle.load(file)
    model.model.classes = model.classes
    return model
