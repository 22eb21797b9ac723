"""Writes chardet's language models again, with only those that a class list's guess can use."""

import shutil
import sys
from importlib.resources import files
from pathlib import Path

from chardet.models._format import read_models, write_model_artifacts

from thunderpig.formats.class_list.files import GUESSED

if __name__ == "__main__":
    whole, output = Path(str(files("chardet.models"))), Path(sys.argv[1])
    # A model is named as in "fr/cp1252". Unicode is told by its form, and needs none.
    wanted = tuple(f"/{name}" for name in GUESSED if not name.startswith("utf"))
    models = read_models(whole / "models.bin")
    write_model_artifacts({name: models[name] for name in models if name.endswith(wanted)}, output)
    for name in ("idf.bin", "confusion.bin"):  # the stock weights, so that the scores are the same
        shutil.copyfile(whole / name, output.with_name(name))
