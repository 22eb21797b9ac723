"""`check`: the editor's remarks on rules texts, as lines or as JSON."""

import argparse
import json
import sys

from thunderpig.cli.games import data_in
from thunderpig.core.errors import BadSetup
from thunderpig.lang.remarks import Remark, fixes_for, remarks_on


def check_command(call: argparse.Namespace) -> int:
    failed, entries = False, []
    for file in call.files:
        try:
            text = data_in(file)
        except BadSetup as error:
            print(error, file=sys.stderr)
            failed = True
            continue
        for remark in remarks_on(text):
            failed |= remark.level == "mistake"
            if call.json:
                entries.append(_entry(file, text, remark))
            else:
                _say(file, remark)
    if call.json:
        print(json.dumps(sorted(entries, key=lambda entry: entry["level"] == "warning")))
    return int(failed)


def _entry(file: str, text: bytes, remark: Remark) -> dict[str, object]:
    fixes = [fix._asdict() for fix in fixes_for(text, remark)]
    return {"file": file, **remark._asdict(), "fixes": fixes}


def _say(file: str, remark: Remark) -> None:
    place = f"{file}:{remark.line}:{remark.column}"
    if remark.level == "mistake":
        print(f"{place}: {remark.message}")
    else:
        print(f"{place}: warning: {remark.message}", file=sys.stderr)
