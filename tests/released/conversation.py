"""A program's talk with a server, one step at a time."""

import json
from contextlib import ExitStack, suppress
from string import Template

from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Conversation(ExitStack):
    """A step may `keep` fields of its answer, which later steps use as `$name`."""

    def __init__(self, server):
        super().__init__()
        self._server, self._sockets, self._tables, self._kept = server, {}, {}, {}

    def say(self, step):
        step = json.loads(Template(json.dumps(step)).substitute(self._kept))
        answer = self._request(step) if "request" in step else self._send(step)
        for name, (part, field) in step.get("keep", {}).items():
            self._kept[name] = answer[part][field]
        return answer

    def _request(self, step):
        method, path = step["request"].split(" ", 1)
        answer = self._server.http.request(
            method, path, json=step.get("body"), headers=step.get("headers")
        )
        kind = answer.headers["content-type"].partition(";")[0]
        body = answer.json() if kind == "application/json" else None
        return {"status": answer.status_code, "type": kind, "body": body}

    def _send(self, step):
        """What is heard up to the pong or the socket's end, and the table as it was last told.

        How many messages tell of a change is not promised.
        """
        name = step["socket"]
        if name not in self._sockets:
            url = f"ws://127.0.0.1:{self._server.port}/api/tables/{self._kept['code']}/live"
            self._sockets[name] = self.enter_context(connect(url, proxy=None, max_queue=None))
        socket, heard = self._sockets[name], {"error": None, "table": self._tables.get(name)}
        with suppress(ConnectionClosed):
            if "send" in step:
                socket.send(json.dumps(step["send"]))
            socket.send('{"type": "ping"}')
        with suppress(ConnectionClosed):
            while "pong" not in heard:
                message = json.loads(socket.recv(10))
                heard[message["type"]] = message
        self._tables[name] = heard["table"]
        return heard


def metrics(server):
    """Each name, and each name with a label, like `dudo_refusals_total{code}`."""
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples]
    labelled = {f"{sample.name}{{{label}}}" for sample in samples for label in sample.labels}
    return {sample.name for sample in samples} | labelled
