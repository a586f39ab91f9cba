"""SITUAS, with invented comuni."""

import json
import re

from publishers.server import NOT_FOUND, Reply, StandIn

COMUNI = [
    {"PRO_COM_T": "000001", "PRO_COM": 1, "COMUNE": "Città Finta", "CC_REG": 1},
    {"PRO_COM_T": "000002", "PRO_COM": 2, "COMUNE": "Borgo Inventato", "COMUNE_A": "Erfunden", "CC_REG": "0"},
]
PERIOD_REPORTS = ("98", "99")


class SituasServer(StandIn):
    def __init__(self):
        super().__init__()
        self.reports = {"61": COMUNI, "99": [{"PRO_COM_T_DT_IN": "000001", "PRO_COM_T_DT_FI": "000002"}]}

    def answer(self, request):
        report = request.query.get("pfun")
        dates = ("pdatada", "pdataa") if report in PERIOD_REPORTS else ("pdata",)
        dated = all(re.fullmatch(r"\d\d/\d\d/\d{4}", request.query.get(name, "")) for name in dates)
        if report not in self.reports or not dated:
            records = [{"ERRCODE": "Parametri non validi"}]
        elif request.path == "/publish/reportspooljson":
            records = self.reports[report]
        elif request.path == "/publish/reportspooljsoncount":
            records = [{"NUM_ROWS": len(self.reports[report])}]
        else:
            return NOT_FOUND
        return Reply(json.dumps({"resultset": records}, ensure_ascii=False).encode())
