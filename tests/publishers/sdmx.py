"""An SDMX service with ISTAT's habits, and one invented dataflow."""

from publishers.server import Reply, StandIn

FLOW = "99_1"
AREAS = ("000001", "000002")
YEARS = range(2018, 2024)

_MESSAGE = """<?xml version="1.0" encoding="utf-8"?>
<m:Structure xmlns:m="http://www.sdmx.org/resources/sdmxml/schemas/v2_1/message"
 xmlns:s="http://www.sdmx.org/resources/sdmxml/schemas/v2_1/structure"
 xmlns:c="http://www.sdmx.org/resources/sdmxml/schemas/v2_1/common"><m:Structures>{}</m:Structures></m:Structure>"""
_DATAFLOW = """<s:Dataflows><s:Dataflow id="99_1"><c:Name xml:lang="en">Kites</c:Name></s:Dataflow></s:Dataflows>"""
_STRUCTURE = """<s:DataStructures><s:DataStructure id="KITES"><c:Name xml:lang="en">Kites flown</c:Name>
<s:DataStructureComponents><s:DimensionList>
<s:Dimension id="REF_AREA" position="2"><s:LocalRepresentation><s:Enumeration>
<Ref id="CL_AREA" version="1.2" agencyID="XX1"/></s:Enumeration></s:LocalRepresentation></s:Dimension>
<s:Dimension id="FREQ" position="1"/><s:TimeDimension id="TIME_PERIOD" position="3"/>
</s:DimensionList></s:DataStructureComponents></s:DataStructure></s:DataStructures>"""
_CODELIST = """<s:Codelists><s:Codelist id="CL_AREA"><c:Name xml:lang="en">Areas</c:Name>
<s:Code id="000001"><c:Name xml:lang="it">Città Finta</c:Name>
<c:Name xml:lang="en">Sham City</c:Name></s:Code>
<s:Code id="000002"><c:Name xml:lang="it">Borgo</c:Name><s:Parent><Ref id="000001"/></s:Parent></s:Code>
</s:Codelist></s:Codelists>"""


class SdmxServer(StandIn):
    extra_years = 1
    """How far past `endPeriod` the answer goes."""

    def answer(self, request):
        match request.path.split("/")[2:]:
            case ["data", flow, key] if FLOW in flow.split(","):
                return self._data(key, request)
            case ["dataflow", "all" | "XX1", flow, "latest" | "1.0"] if flow == FLOW:
                with_structure = request.query.get("references") == "datastructure"
                return Reply(_MESSAGE.format(_DATAFLOW + _STRUCTURE * with_structure).encode())
            case ["codelist", "XX1", "CL_AREA", "1.2"]:
                return Reply(_MESSAGE.format(_CODELIST).encode())
        return Reply(b"Could not find requested structures", 404)

    def _data(self, key, request):
        if request.headers["Accept"] != "application/vnd.sdmx.data+csv;version=1.0.0":
            return Reply(b'<?xml version="1.0"?><GenericData/>')
        asked = key.partition(".")[2]
        start = int(request.query.get("startPeriod", 0))
        end = int(request.query.get("endPeriod", 9999)) + self.extra_years
        lines = [
            f"XX1:{FLOW}(1.0),A,{area},{year},{year - 2000 + int(area)}\r\n"
            for area in AREAS
            for year in YEARS
            if (not asked or area in asked.split("+")) and start <= year <= end
        ]
        if not lines:
            return Reply(b"NoRecordsFound", 404)
        return Reply("".join(["DATAFLOW,FREQ,REF_AREA,TIME_PERIOD,OBS_VALUE\r\n", *lines]).encode())
