"""A report as it was first stored: all of its slips, in one record. `upgrade` converts them."""

import json

from game.app.storage.records import Fields, Records, record_text, shaped_field, wrong_kind
from game.classroom.records.marks import LATEST_TIME, Slip
from game.core.packing import pack, unpack

LARGEST_REPORT = 20_000_000


class OldReports(Records[tuple[Slip, ...]]):
    PREFIX = "parlor:report:"
    NOUN = "A lesson’s report"

    def parse(self, fields: Fields) -> tuple[Slip, ...]:
        if "packed" in fields:
            try:
                text = unpack(shaped_field(fields, "packed", str), LARGEST_REPORT)
                fields = {"slips": json.loads(text or "")}
            except (ValueError, RecursionError):
                raise wrong_kind("packed") from None
        slips = shaped_field(fields, "slips", tuple[Slip, ...])
        if not slips or not all(0 <= slip.time < LATEST_TIME for slip in slips):
            raise wrong_kind("slips")
        return slips

    def squeeze(self, id: str, slips: tuple[Slip, ...]) -> None:
        """Makes room in full storage, with no moment at which the slips are nowhere."""
        small = record_text({"packed": pack(json.dumps(slips, ensure_ascii=False))})
        if len(small) < len(self._store.texts.get(self.PREFIX + id, "")):
            self._store.write(self.PREFIX + id, small)

    def drop(self, id: str) -> None:
        """Unless a tab of an older version has just added to it."""
        if not self._store.refresh(self.PREFIX + id):
            self._store.forget(self.PREFIX + id)
