"""Puts the built site in the wheel, so that an installed `thunderpig` needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it runs from the checkout, and builds there
        sys.path.insert(0, str(Path(self.root, "py")))
        from thunderpig.site.assets import GRAMMAR
        from thunderpig.site.build import site_folder

        build_data["force_include"][str(site_folder())] = "thunderpig/site/built"
        build_data["force_include"][str(GRAMMAR)] = "thunderpig/lang/syntax/grammar.json"
