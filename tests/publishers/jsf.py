"""A JSF page with a PrimeFaces DataTable of invented shops."""

import secrets
from html import escape
from http.cookies import SimpleCookie

from publishers.server import Reply, StandIn

PATH = "/shops.xhtml"
TABLE = "f:shops"
SHOPS = [[f"{number:03}", f'Caffè "{number}" & <figli>', "AB"[number % 2] * 2] for number in range(23)]


def partial(content):
    return Reply(f'<?xml version="1.0" encoding="UTF-8"?><partial-response>{content}</partial-response>'.encode())


EXPIRED = partial("<error><error-name>class javax.faces.application.ViewExpiredException</error-name></error>")


class JsfServer(StandIn):
    """Takes only the newest view state of a session. With `search`, the table is empty until one is made."""

    def __init__(self, faces="javax.faces", search=False):
        super().__init__()
        self.rows = list(SHOPS)
        self.head = "<tr>{}</tr>".format(
            "".join(
                f'<th><span class="ui-column-title">{title}</span><label>Filter by {title}</label></th>'
                for title in ("Code", "Name", "Province")
            )
        )
        self.action = PATH
        self.announced = None
        """The rowCount, where it is not to be the true one."""
        self.paging = "paginator:{{id:['f:shops_paginator'],rows:10,rowCount:{total},page:0}}"
        self._faces = faces
        self._search = search
        self._states = {}

    def answer(self, request):
        if request.method == "GET":
            return self._page(secrets.token_hex(8), None)
        cookie = SimpleCookie(request.headers["Cookie"] or "").get("JSESSIONID")
        session, form = cookie and cookie.value, request.form
        if session not in self._states or form.get(f"{self._faces}.ViewState") != self._states[session]:
            return EXPIRED
        if "f:find" in form:
            return self._page(session, form["f:province"])

        required = {f"{self._faces}.{name}": TABLE for name in ("source", "partial.execute", "partial.render")}
        required |= {f"{TABLE}_{name}": "true" for name in ("pagination", "skipChildren", "encodeFeature")}
        required |= {f"{self._faces}.partial.ajax": "true", "f": "f", "f:language": "it"}
        if not required.items() <= form.items() or request.headers["Faces-Request"] != "partial/ajax":
            return Reply(b"Not a paging request", 400)
        rows, size = self._found(form["f:province"]), int(form[f"{TABLE}_rows"])
        first = int(form[f"{TABLE}_first"])
        if first >= len(rows):
            first = max(0, (len(rows) - 1) // size * size)
        return partial(
            f'<changes><update id="{TABLE}"><![CDATA[{_markup(rows, first, size)}]]></update>'
            f'<update id="j_id1:{self._faces}.ViewState:0"><![CDATA[{self._new_state(session)}]]></update>'
            "</changes>"
        )

    def _found(self, province):
        return [row for row in self.rows if row[2] == province] if self._search else self.rows

    def _new_state(self, session):
        self._states[session] = secrets.token_urlsafe()
        return self._states[session]

    def _page(self, session, province):
        rows = self._found(province)
        paging = self.paging.format(total=self.announced or len(rows))
        page = f"""<!DOCTYPE html><html><body>
        <form id="f" method="post" action="{self.action}?jsessionid={session}">
        <input type="hidden" name="f" value="f"/><input name="f:province" value="{province or ""}"/>
        <select name="f:language"><option>en</option><option selected="selected">it</option></select>
        <button name="f:find" type="submit">Find</button>
        <div id="{TABLE}" class="ui-datatable"><table><thead id="{TABLE}_head">{self.head}</thead>
        <tbody id="{TABLE}_data">{_markup(rows, 0, 10)}</tbody></table></div>
        <script>PrimeFaces.cw("DataTable","news",{{id:"f:news",paginator:{{rows:5,rowCount:99}}}});
        PrimeFaces.cw("DataTable","shops",{{id:"{TABLE}",{paging}}});
        </script><input type="hidden" name="{self._faces}.ViewState" value="{self._new_state(session)}"/>
        </form></body></html>"""
        headers = {"Content-Type": "text/html;charset=UTF-8", "Set-Cookie": f"JSESSIONID={session}; Path=/"}
        return Reply(page.encode(), headers=headers)


def _markup(rows, first, size):
    def cells(row):
        return "".join(f'<td><span class="ui-column-title">Title</span>{escape(cell)}</td>' for cell in row)

    page = list(enumerate(rows))[first : first + size]
    empty = '<tr class="ui-widget-content ui-datatable-empty-message"><td colspan="3">No records</td></tr>'
    return "".join(f'<tr data-ri="{position}">{cells(row)}</tr>' for position, row in page) or empty
